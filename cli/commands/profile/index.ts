import { Argument, Command } from "commander";
import { profileJsonSchema } from "../../../shared/profiles/read.ts";
import { STARTERS } from "../../../shared/profiles/starters.ts";
import type { Io } from "../../io.ts";
import { checkCommand } from "./check.ts";
import { learnCommand } from "./learn.ts";
import { testCommand } from "./test.ts";

export function profileCommand(io: Io): Command {
  const init = new Command("init")
    .description("print a profile to start from")
    .addArgument(new Argument("<kind>", "the kind of agent").choices([...STARTERS.keys()]))
    .action((kind: string) => void io.stdout.write(STARTERS.get(kind) ?? ""));
  const schema = new Command("schema")
    .description("print the JSON Schema of a profile, for editors")
    .action(() => void io.stdout.write(`${JSON.stringify(profileJsonSchema(), null, 2)}\n`));
  return new Command("profile")
    .description("describe your agent, so that its own job is not taken for an attack")
    .addCommand(init)
    .addCommand(learnCommand(io))
    .addCommand(testCommand(io))
    .addCommand(checkCommand(io))
    .addCommand(schema);
}
