import { type ParseArgsConfig, parseArgs } from "node:util";

/** Reads `DATA_FOLDER [options]`, runs `main`, and reports a failure as one line. */
export async function command<const Options extends NonNullable<ParseArgsConfig["options"]>>(
  usage: string,
  options: Options,
  main: (folder: string, values: ReturnType<typeof parseArgs<{ options: Options }>>["values"]) => unknown,
): Promise<void> {
  try {
    const { positionals, values } = parseArgs({ options, allowPositionals: true });
    if (positionals.length !== 1) throw new Error(`Usage: ${usage}`);
    await main(positionals[0] as string, values as Parameters<typeof main>[1]);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const lines = [header, header.map((_, column) => (column === 0 ? "---" : "--:")), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
