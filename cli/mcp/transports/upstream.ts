import type { Message } from "../message.ts";

export interface Ending {
  /** For the requests that were still open. */
  cause: string;
  exitCode: number;
}

/** A connection to the wrapped server. */
export interface Upstream {
  send(message: Message): void;
  close(): void;
  /** Resolves after its last message, and never rejects. */
  ended: Promise<Ending>;
}

export type Connect = (receive: (message: Message) => void) => Upstream;
