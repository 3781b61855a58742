import type { Profile } from "../schemas/profile.ts";

function joined<Item>(first: Item[] | undefined, second: Item[] | undefined): Item[] | undefined {
  if (!first || !second) return first ?? second;
  return [...new Map([...first, ...second].map((item) => [JSON.stringify(item), item])).values()];
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

/** `added` on top of `base`: lists are joined, a tool's keys are merged, and other keys are replaced. */
export function mergeProfiles<Merged extends Profile>(base: Merged, added: Merged): Merged {
  const tools = Object.entries(added.tools ?? {}).map(([name, tool]) => [
    name,
    { ...base.tools?.[name], ...tool },
  ]);
  return {
    ...base,
    ...defined(added),
    ...defined({
      tools: (base.tools ?? added.tools) && { ...base.tools, ...Object.fromEntries(tools) },
      expected: joined(base.expected, added.expected),
      rules: joined(base.rules, added.rules),
      destinations:
        (base.destinations ?? added.destinations) &&
        defined({
          allow: joined(base.destinations?.allow, added.destinations?.allow),
          block: joined(base.destinations?.block, added.destinations?.block),
        }),
    }),
  };
}
