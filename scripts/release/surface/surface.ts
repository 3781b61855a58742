import { resolve } from "node:path";
import { Readable } from "node:stream";

/** Where a checkout keeps each part. Folders have moved since the first release. */
export interface Checkout {
  root: string;
  client: string;
  /** Of its running server. */
  url: string;
  apiKey?: string;
}

// biome-ignore lint/suspicious/noExplicitAny: a JSON Schema, or a module of another release
type Loose = any;

/** Every name that a user's program can depend on, one a line. A later release may only add to them. */
export async function surfaceOf({ root, client, url, apiKey = "" }: Checkout): Promise<string[]> {
  const load = (path: string): Promise<Loose> => import(resolve(root, path));
  const get = async (route: string): Promise<Loose> =>
    (await fetch(url + route, { headers: { "x-api-key": apiKey } })).json();
  const lines = [
    ...exportsOf("driftgate", await load(`${client}/index.ts`)),
    ...exportsOf("driftgate/scan", await load(`${client}/scan.ts`)),
    ...(await commandsOf((await load("cli/program.ts")).runProgram, [])),
    ...routesOf(await get("/openapi.json")),
    ...(await get("/rules")).rules.map(({ id, code }: Loose) => `rule ${id} ${code}`),
  ];
  for (const part of ["worker", "model-server"]) {
    const { SETTING_NAMES } = await load(`${part}/settings.ts`);
    lines.push(...SETTING_NAMES.map((name: string) => `setting ${part} ${name}`));
  }
  return [...new Set(lines)].sort();
}

function exportsOf(entry: string, module: Record<string, Loose>): string[] {
  return Object.entries(module).flatMap(([name, value]) => [
    `export ${entry} ${name}`,
    ...Object.getOwnPropertyNames(value.prototype ?? {})
      .filter((member) => member !== "constructor")
      .map((member) => `export ${entry} ${name}.${member}`),
  ]);
}

/** Reads commands, flags and their choices from the help, as a user would. */
async function commandsOf(runProgram: Loose, path: string[]): Promise<string[]> {
  let help = "";
  const sink = { write: (text: string) => (help += text) };
  const io = { env: {}, stdin: Readable.from([]), stdout: sink, stderr: sink, setExitCode() {} };
  await runProgram([...path, "--help"], io);

  const command = ["command driftgate", ...path].join(" ");
  const lines = [command];
  for (const [, flags = "", about = ""] of help.matchAll(/^ {2}((?:-\w, )?--[\w-]+)(.*(?:\n {4,}.*)*)/gm)) {
    const choices = /\(choices:([^)]*)/.exec(about)?.[1]?.match(/"[^"]+"/g) ?? [];
    const value = /^ </.test(about) ? " VALUE" : "";
    for (const flag of flags.split(", "))
      lines.push(`${command} ${flag}${value}`, ...choices.map((choice) => `${command} ${flag} ${choice}`));
  }
  for (const [name] of help.split(/^Examples?:/m)[0]?.matchAll(/(?<=^Commands:[\s\S]*^ {2})[a-z][\w-]*/gm) ??
    [])
    if (name !== "help") lines.push(...(await commandsOf(runProgram, [...path, name])));
  return lines;
}

function routesOf({ paths, components }: Loose): string[] {
  /** The path of each field, and each value that it may hold. */
  function fieldsOf(schema: Loose, path: string, within: string[] = []): string[] {
    if (!schema) return [];
    const name = schema.$ref?.split("/").at(-1);
    if (name) return within.includes(name) ? [] : fieldsOf(components.schemas[name], path, [...within, name]);
    return [
      path,
      ...(schema.enum ?? []).map((value: unknown) => `${path} ${JSON.stringify(value)}`),
      ...[schema.anyOf, schema.oneOf, schema.allOf].flat().flatMap((each) => fieldsOf(each, path, within)),
      ...fieldsOf(schema.items, `${path}[]`, within),
      ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) =>
        fieldsOf(each, `${path}.${key}`, within),
      ),
    ];
  }
  const json = (message: Loose): Loose => message?.content?.["application/json"]?.schema;

  return Object.entries<Loose>(paths).flatMap(([path, methods]) =>
    Object.entries<Loose>(methods).flatMap(([method, { parameters = [], requestBody, responses }]) => {
      const route = `route ${method.toUpperCase()} ${path}`;
      return [
        route,
        ...parameters.flatMap(({ name, schema }: Loose) => fieldsOf(schema, `${route} ?${name}`)),
        ...fieldsOf(json(requestBody), `${route} body`),
        ...fieldsOf(json(responses[200]), `${route} answer`),
      ];
    }),
  );
}
