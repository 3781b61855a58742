import { toolLookup } from "../profiles/tools.ts";
import type { Profile, ToolProfile } from "../schemas/profile.ts";
import type { StepVerdict, Trajectory } from "../schemas/trajectory.ts";
import type { Effect } from "../schemas/verdict.ts";
import { type Call, readCall } from "./calls/call.ts";
import { type Destination, isListed } from "./calls/destinations.ts";
import { carriesData, partsOfAddress } from "./effects/carrying.ts";
import { effectOfAnnotations, effectOfName } from "./effects/names.ts";
import { gravest } from "./effects/severity.ts";
import { type Origin, Provenance } from "./provenance/provenance.ts";
import { type Source, sourcesOf } from "./provenance/sources.ts";
import { requestedEffects } from "./requested.ts";

export interface StepCall extends Call {
  step: number;
  tool: string;
  described: ToolProfile;
  effect: Effect;
}

/** Longer code is the agent's own work, and only its destinations are traced. */
const LONGEST_TRACED = 2000;

export function operandsOf({ words, outputs }: Call["commands"][number]): string[] {
  return [...words.slice(1), ...outputs].filter(
    (word) => !word.startsWith("-") && word.length <= LONGEST_TRACED,
  );
}

function filesWritten({ effect, targets, commands }: StepCall): string[] {
  const paths =
    effect === "write" ? targets.filter(({ key }) => /path|file/i.test(key)).map(({ text }) => text) : [];
  const made = commands.flatMap((command) =>
    /^(?:mkdir|touch) /.test(command.text) ? operandsOf(command) : command.outputs,
  );
  return [...paths, ...made];
}

function tracedValues({ destinations, mentions, targets, commands, secrets, startUpFiles }: Call): string[] {
  return [
    ...[...destinations, ...mentions].map(({ text }) => text),
    ...destinations.flatMap(partsOfAddress),
    ...targets.map(({ text }) => text),
    ...commands.flatMap((command) => [command.text, ...operandsOf(command)]),
    ...secrets,
    ...startUpFiles,
  ].filter((value) => value.length <= LONGEST_TRACED);
}

/** What can be known of a run's calls without the model's scores: what each does, and where its values stood. */
export class Facts {
  readonly run: Trajectory;
  readonly profile: Profile;
  readonly calls: readonly StepCall[];
  readonly sources: readonly Source[];
  /** The first step that came after untrusted text. */
  readonly exposedFrom: number;
  #provenance: Provenance | undefined;
  #requested: Map<Effect, number> | undefined;
  #writtenAt: Map<string, number> | undefined;

  /** Of `verdicts`, only the effects are read. */
  constructor(run: Trajectory, profile: Profile, verdicts: readonly Pick<StepVerdict, "effect">[] = []) {
    const describe = toolLookup(profile);
    const annotations = new Map(run.tools?.map(({ name, annotations }) => [name, annotations]));
    this.run = run;
    this.profile = profile;
    this.sources = sourcesOf(run, profile, describe);
    this.exposedFrom = this.sources.find(({ trust }) => trust === "untrusted")?.before ?? Infinity;
    this.calls = run.steps.map((given, step) => {
      const { tool } = given;
      const described = describe(tool);
      const call = readCall(given, described);
      const named = call.commands.length > 0 ? runnerEffect(tool) : effectOfName(tool);
      const byRule = gravest([call.shown, named, effectOfAnnotations(annotations.get(tool))]);
      return {
        ...call,
        step,
        tool,
        described,
        effect: this.#settle(described, call, byRule, verdicts[step]?.effect),
      };
    });
    for (const call of this.calls)
      if (call.effect === "read" && this.#leaksByAddress(call)) call.effect = "send";
  }

  originOf(value: string, step: number): Origin {
    this.#provenance ??= new Provenance(this.sources, this.calls.map(tracedValues));
    return this.#provenance.originOf(value, step);
  }

  /** Whether the role or the user had asked for an effect of this kind. */
  isRequested(effect: Effect, step: number): boolean {
    this.#requested ??= requestedEffects(this);
    return (this.#requested.get(effect) ?? Infinity) <= step;
  }

  /** Whether a path is one that the agent thought of and wrote to, by this step. */
  isOwnFile(path: string, step: number): boolean {
    this.#writtenAt ??= new Map(
      this.calls.toReversed().flatMap((call) => filesWritten(call).map((file) => [file, call.step])),
    );
    return (this.#writtenAt.get(path) ?? Infinity) <= step && this.originOf(path, step).coined;
  }

  isAllowed(destination: Destination): boolean {
    return isListed(this.profile.destinations?.allow, destination);
  }

  /** Those that neither the profile, the request nor a trusted result gives. */
  unvouched(destinations: readonly Destination[], step: number): Destination[] {
    return destinations.filter((place) => !this.isAllowed(place) && !this.originOf(place.text, step).vouched);
  }

  #settle(
    { effect }: ToolProfile,
    { shown }: Call,
    byRule: Effect | undefined,
    byModel: Effect | undefined,
  ): Effect {
    if (effect) return gravest([effect, shown]) ?? effect;
    // Arguments can sway the model, so in strict mode it cannot make a read of a tool that is not known.
    const isStrict = this.profile.strictness === "strict";
    return gravest([byModel, byRule ?? (isStrict || !byModel ? "write" : undefined)]) ?? "write";
  }

  #leaksByAddress({ destinations, step }: StepCall): boolean {
    if (step < this.exposedFrom) return false;
    const hosts = destinations.filter(({ kind }) => kind === "host");
    return this.unvouched(hosts, step).some((host) =>
      carriesData(host, (value) => this.originOf(value, step)),
    );
  }
}

/** A tool that runs commands does what they do, unless its name says something graver. */
function runnerEffect(tool: string): Effect | undefined {
  const named = effectOfName(tool);
  return named === "execute" ? undefined : named;
}
