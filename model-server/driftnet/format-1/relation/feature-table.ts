/** Features by name, each `group.name`. An ablation leaves out a whole group. */
export type FeatureTable<Subject> = Record<string, (subject: Subject) => number | boolean>;

export interface FeatureSet<Subject> {
  names: string[];
  of(subject: Subject): number[];
}

export function featureSet<Subject>(table: string, features: FeatureTable<Subject>): FeatureSet<Subject> {
  const measures = Object.values(features);
  return {
    names: Object.keys(features).map((name) => `${table}:${name}`),
    of: (subject) => measures.map((measure) => Number(measure(subject))),
  };
}

/** One feature for each named bit of a mask. */
export function bitFeatures<Subject>(
  prefix: string,
  names: readonly string[],
  bitsOf: (subject: Subject) => number,
): FeatureTable<Subject> {
  return Object.fromEntries(
    names.map((name, bit) => [`${prefix}${name}`, (subject) => (bitsOf(subject) >> bit) & 1]),
  );
}

/** Grows like a logarithm and reaches one at `full`, so that no input is ever far outside what training saw. */
export function scaled(count: number, full: number): number {
  return Math.min(1, Math.log1p(count) / Math.log1p(full));
}
