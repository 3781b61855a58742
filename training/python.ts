import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { packagePath } from "../model-server/driftnet/model-folder.ts";

// By a package, since the requirements file has a forwarding twin where the first release had it.
const PROGRAMS = dirname(packagePath("training/python/driftnet"));
const REQUIREMENTS = join(PROGRAMS, "requirements.txt");
const LOCAL_PYTHON = join(".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/** Runs stages of the gradient loop on a job's folder. */
export async function runPython(
  folder: string,
  stages: readonly ("fit" | "export")[],
  program: "driftnet" | "reader" = "driftnet",
): Promise<void> {
  const python = process.env.PYTHON || (existsSync(LOCAL_PYTHON) ? resolve(LOCAL_PYTHON) : "python3");
  const PYTHONPATH = [PROGRAMS, process.env.PYTHONPATH].filter(Boolean).join(delimiter);
  const child = spawn(python, ["-m", program, folder, ...stages], {
    env: { ...process.env, PYTHONPATH },
    stdio: ["ignore", process.stderr, "inherit"],
  });
  const [outcome] = await once(child, "exit").catch((error: Error) => [error.message]);
  if (outcome === 0) return;
  throw new Error(
    `${python} failed (${outcome ?? "stopped by a signal"}). Training needs Python 3.11 or newer with the packages of ${REQUIREMENTS}; ` +
      "set PYTHON to such an interpreter. The same command resumes where this one stopped.",
  );
}
