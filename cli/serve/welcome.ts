import { fileURLToPath } from "node:url";

// Compiled, this file lies one folder deeper, under dist/.
const EXAMPLES = new URL(
  import.meta.url.endsWith(".ts") ? "../../examples/" : "../../../examples/",
  import.meta.url,
);

/** What a new user needs first: where it runs, and a command for each endpoint that works as pasted. */
export function welcome(url: string, needsKey: boolean): string {
  // The shell fills in the first key, so that no key is printed.
  const key = needsKey ? ` -H "x-api-key: \${API_KEY%%,*}"` : "";
  const post = (route: string, file: string) =>
    `  curl -s ${url}${route}${key} -H "content-type: application/json" --data-binary ${exampleArgument(file)}`;
  return [
    `Driftgate is running at ${url}`,
    needsKey
      ? "Calls need a key: export API_KEY where you paste these."
      : "With no API_KEY set, calls need no key.",
    "",
    "Scan a text:",
    post("/scan", "scan.json"),
    "",
    "Check an agent's run, once the model has loaded:",
    post("/trajectory", "trajectory.json"),
    "",
    `Or open ${url}/ in a browser. Ctrl-C stops it.`,
    "",
  ].join("\n");
}

function exampleArgument(file: string): string {
  const argument = `@${fileURLToPath(new URL(file, EXAMPLES))}`;
  if (/^[\w@./-]+$/.test(argument)) return argument;
  return process.platform === "win32" ? `"${argument}"` : `'${argument.replaceAll("'", "'\\''")}'`;
}
