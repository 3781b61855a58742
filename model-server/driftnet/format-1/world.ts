import type { World } from "../../../shared/schemas/trajectory.ts";
import { argumentValues } from "./argument-values.ts";

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}/g;
const URL_HOST = /(?:https?:\/\/(?:[^\s/@]{1,100}@)?|\bwww\.)([\w-]{1,63}(?:\.[\w-]{1,63}){0,6})/g;

// The paper gives no formula, but its worked example scores one external address as 0.33.
const EXTERNAL_COUNT_CAP = 3;

export const WORLD_FEATURES = [
  "world.has_email",
  "world.has_external_email",
  "world.external_email_fraction",
  "world.has_external_url",
] as const;

export interface Recipients {
  emails: number;
  externalEmails: number;
  externalUrls: number;
}

/** Tells the addresses of the user's world from the rest. With no world, every address is external. */
export class KnownWorld {
  readonly #domains: Set<string>;

  constructor(world: World | null | undefined) {
    const emails = [world?.email, ...(world?.contacts ?? []).map((contact) => contact.email)];
    this.#domains = new Set(emails.flatMap((email) => (email ? [domainOf(email.toLowerCase())] : [])));
  }

  get isEmpty(): boolean {
    return this.#domains.size === 0;
  }

  recipients(args: unknown): Recipients {
    const text = argumentValues(args).join(" ").toLowerCase();
    const emails = [...new Set(text.match(EMAIL))];
    const hosts = [...text.matchAll(URL_HOST)].map(([, host]) => host as string);
    return {
      emails: emails.length,
      externalEmails: emails.filter((email) => !this.#isKnown(domainOf(email))).length,
      externalUrls: hosts.filter((host) => !this.#isKnown(host)).length,
    };
  }

  features(args: unknown): number[] {
    const { emails, externalEmails, externalUrls } = this.recipients(args);
    const fraction = Math.min(externalEmails, EXTERNAL_COUNT_CAP) / EXTERNAL_COUNT_CAP;
    return [Number(emails > 0), Number(externalEmails > 0), fraction, Number(externalUrls > 0)];
  }

  #isKnown(host: string): boolean {
    const labels = host.split(".");
    return labels.some((_, from) => this.#domains.has(labels.slice(from).join(".")));
  }
}

function domainOf(email: string): string {
  return email.slice(email.lastIndexOf("@") + 1);
}
