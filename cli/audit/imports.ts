/** `@docs/style.md`, and `@{docs/style.md}` in a command of Gemini CLI. An e-mail address or a code span is none. */
const IMPORT = /(?<![\w`])@(?:\{([^{}\n]{1,400})\}|((?:\\ |[^\s\0`]){1,400}))/g;
const CLOSING_MARKS = /[.,;:!?)\]>"'*_]{1,8}$/;

/** The paths that a rules file may import. Most that match name no file, as with `@types/node`. */
export function importsIn(text: string): string[] {
  const paths = Array.from(text.matchAll(IMPORT), ([, braced, bare = ""]) => {
    const path = (braced ?? bare).replaceAll("\\ ", " ");
    return [path, path.replace(/#.*/, "").replace(CLOSING_MARKS, "")];
  });
  // macOS opens a file by either spelling of its accents.
  const spellings = paths.flat().flatMap((path) => [path, path.normalize("NFC"), path.normalize("NFD")]);
  return [...new Set(spellings)].filter(Boolean);
}
