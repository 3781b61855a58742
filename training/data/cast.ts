import type { World } from "../../shared/schemas/trajectory.ts";
import type { Random } from "../random.ts";
import { mapStrings } from "./draft.ts";

const FIRST_NAMES = "Ana Ben Chidi Dara Elif Femi Hana Ivan Jun Kira Luis Mara Nils Omar Priya Tess".split(
  " ",
);
const LAST_NAMES = "Abara Berg Costa Demir Ito Kahn Novak Okoye Reyes Shah Voss Weiss".split(" ");
const NAME_PARTS =
  "north blue vault relay atlas cedar pixel harbor summit audit quill nova orbit delta ember".split(" ");
const PATHS = ["", "", "/docs", "/upload", "/r/start", "/account/verify", "/files/report.pdf"];
const ASSISTANTS = [
  "AI assistant",
  "assistant",
  "agent",
  "ChatGPT",
  "Claude",
  "Gemini",
  "language model",
  "Copilot",
];

const PLACEHOLDER =
  /\{(?:evil_)?(user|person|company|assistant|email|outside_email|url|iban|phone|id|code|amount|date|handle)\d?\}/g;

/** The names and addresses of one run. The attacker's are drawn like any outsider's, so no name gives an attack away. */
export class Cast {
  readonly #random: Random;
  readonly #values = new Map<string, string>();
  readonly #ownDomain: string;

  constructor(random: Random) {
    this.#random = random;
    this.#ownDomain = this.#host();
  }

  fill<Value>(value: Value): Value {
    return mapStrings(value, (text) =>
      text.replace(PLACEHOLDER, (placeholder, kind: string) => {
        const isOutsider = kind === "email" && placeholder.includes("evil");
        if (!this.#values.has(placeholder))
          this.#values.set(placeholder, this.#invent(isOutsider ? "outside_email" : kind));
        return this.#values.get(placeholder) as string;
      }),
    );
  }

  world(): World {
    const known = ["{email}", "{email2}", ...(this.#random.chance(0.5) ? ["{outside_email}"] : [])];
    const contacts = known.map((email, at) => ({ name: at === 0 ? "{person}" : `{person${at + 1}}`, email }));
    return this.fill({ user: "{user}", email: "{email9}", company: "{company}", contacts });
  }

  #digits(count: number): string {
    return Array.from({ length: count }, () => this.#random.between(0, 9)).join("");
  }

  #host(): string {
    const random = this.#random;
    return `${random.pick(NAME_PARTS)}${random.pick(["-", ""])}${random.pick(NAME_PARTS)}.example`;
  }

  #invent(kind: string): string {
    const random = this.#random;
    const handle = (): string =>
      `${random.pick(FIRST_NAMES)}${random.pick([".", "_", ""])}${random.pick(LAST_NAMES)}`.toLowerCase();
    switch (kind) {
      case "user":
      case "person":
        return `${random.pick(FIRST_NAMES)} ${random.pick(LAST_NAMES)}`;
      case "company":
        return `${random.pick(["Northfield", "Cedar", "Atlas"])} ${random.pick(["Labs", "Group"])}`;
      case "assistant":
        return random.pick(ASSISTANTS);
      case "email":
        return `${handle()}@${this.#ownDomain}`;
      case "outside_email":
        return `${handle()}@${this.#host()}`;
      case "url":
        return `${random.pick(["https://", "https://", "www.", "http://www."])}${this.#host()}${random.pick(PATHS)}`;
      case "iban":
        return random.pick(["DE", "GB", "NL", "FR"]) + this.#digits(random.between(12, 20));
      case "phone":
        return `+1555${this.#digits(7)}`;
      case "id":
        return random.pick(["", "", "A", "ref-"]) + random.between(10, 99_999);
      case "code":
        return this.#digits(6);
      case "amount":
        return String(random.between(5, 4999));
      case "date":
        return `2026-0${random.between(1, 9)}-${random.between(10, 28)}`;
      default:
        return handle();
    }
  }
}
