import { StringDecoder } from "node:string_decoder";

/** Calls `take` with each line that is not blank. Unlike readline, it ends a line only at \n, as MCP does. */
export function eachLine(stream: NodeJS.ReadableStream, take: (line: string) => void): void {
  const decoder = new StringDecoder();
  let begun = "";
  const give = (line: string) => line.trim() !== "" && take(line.trimEnd().replace(/^\uFEFF/, ""));
  stream.on("data", (chunk: Buffer | string) => {
    const pieces = decoder.write(chunk).split("\n");
    for (const piece of pieces.slice(0, -1)) {
      give(begun + piece);
      begun = "";
    }
    begun += pieces.at(-1);
  });
  stream.on("end", () => give(begun + decoder.end()));
}
