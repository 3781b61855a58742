#!/usr/bin/env node
import { EXIT } from "./exit-codes.ts";
import { quickSettings } from "./hook/settings.ts";
import type { Io } from "./io.ts";

// Node's own code for a crash is 1, which here would mean "flagged".
process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  const readerLeft = error.code === "EPIPE";
  if (!readerLeft) console.error(error);
  process.exit(EXIT.failed);
});

const io: Io = {
  env: process.env,
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  setExitCode: (code) => {
    process.exitCode = code;
  },
};

const args = process.argv.slice(2);
const hook = quickSettings(args);
if (hook) await (await import("./hook/run.ts")).runHook(hook, io);
else await (await import("./program.ts")).runProgram(args, io);
