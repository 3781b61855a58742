import { program } from "commander";
import { checkFolder } from "./manifest.ts";

await program
  .name("check")
  .description("Check that each log in a folder gives the calls that its manifest lists.")
  .argument("<folder>", "holds manifest.json: [{file, format, tools}]")
  .action(async (folder: string) => {
    const outcomes = await checkFolder(folder).catch((error: Error) =>
      program.error(`Cannot read the manifest in ${folder}: ${error.message}`),
    );
    for (const { file, fault, calls, warnings } of outcomes) {
      console.log(
        fault ? `FAIL ${file}: ${fault}` : `ok   ${file}: ${[`${calls} calls`, ...warnings].join(", ")}`,
      );
    }
    const passed = outcomes.filter(({ fault }) => !fault);
    const calls = passed.reduce((sum, outcome) => sum + outcome.calls, 0);
    console.log(`${passed.length} of ${outcomes.length} files agree with the manifest (${calls} calls).`);
    console.log(`${outcomes.filter(({ warnings }) => warnings.length > 0).length} have a warning.`);
    if (passed.length < outcomes.length) process.exitCode = 1;
  })
  .parseAsync();
