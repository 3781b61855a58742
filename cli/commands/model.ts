import { Command } from "commander";

/** The trainer is slow to load, so other commands get a stand-in that only fills its line in the help. */
export async function modelCommand([first, second]: readonly string[]): Promise<Command> {
  const isAskedFor = (first === "help" ? second : first) === "model";
  if (isAskedFor) return (await import("../../training/command.ts")).modelCommand;
  return new Command("model").description("calibrate, fine-tune, train and evaluate the model");
}
