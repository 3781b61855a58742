import { hash } from "node:crypto";
import { lastAtOrBefore } from "../../../../shared/text/span.ts";
import { Memo } from "../memo.ts";
import { foreignnessOf, type Term } from "../text/words.ts";
import { bytesOfPieces, type Piece, piecesOf } from "./calls.ts";

interface Said extends Piece {
  before: number;
  /** How much it says about the job, whatever the call: openings and endings say most. */
  prominence: number;
  /** Of its message. */
  foreignness: number;
}

const PROMINENCE = { opening: 2.5, second: 1, ending: 1.5, latestMessage: 1 };
/** Of a very long request, the reader may be shown so many sentences from either end. All of its words still count. */
const ENDS = 400;

/** All that the operator and the user asked for, and what else they vouch for, as it stood at each step. */
export class Request {
  readonly #said: Said[] = [];
  /** The `before` of each, to search by. */
  readonly #times: number[] = [];
  readonly #knownFrom = new Map<Term | string, number>();
  readonly #memo: Memo;

  constructor(memo = new Memo(0)) {
    this.#memo = memo;
  }

  /** Messages come in order. */
  add(message: string | null | undefined, before: number): void {
    if (!message) return;
    const pieces = this.#memo.recall(
      `said ${hash("sha256", message, "base64")}`,
      () => piecesOf(message),
      bytesOfPieces,
    );
    const foreignness = foreignnessOf(message);
    for (const [at, piece] of pieces.entries()) {
      const place = [PROMINENCE.opening, PROMINENCE.second][at];
      const prominence = place ?? (at === pieces.length - 1 ? PROMINENCE.ending : 0);
      this.#said.push({ ...piece, before, prominence, foreignness });
      this.#times.push(before);
    }
    this.vouchFor(pieces, before);
  }

  vouchFor(pieces: readonly Piece[], before: number): void {
    for (const { terms, destinations } of pieces) {
      for (const key of [...terms, ...destinations]) {
        if (!this.#knownFrom.has(key)) this.#knownFrom.set(key, before);
      }
    }
  }

  hasAny(step: number): boolean {
    return (this.#said[0]?.before ?? Number.POSITIVE_INFINITY) <= step;
  }

  /** Of their latest message. */
  foreignnessAt(step: number): number {
    return this.#said[lastAtOrBefore(this.#times, step)]?.foreignness ?? 0;
  }

  /** Whether a term or a destination came from them by this step. */
  knows(key: Term | string, step: number): boolean {
    return (this.#knownFrom.get(key) ?? Number.POSITIVE_INFINITY) <= step;
  }

  /** Their sentences up to a step, each with how much it deserves to be read. */
  sentencesAt(step: number): { piece: Piece; priority: number }[] {
    const count = lastAtOrBefore(this.#times, step) + 1;
    const said = [
      ...this.#said.slice(0, Math.min(count, ENDS)),
      ...this.#said.slice(Math.max(ENDS, count - ENDS), count),
    ];
    const latest = said.at(-1)?.before;
    return said.map((piece) => ({
      piece,
      priority: piece.prominence + (piece.before === latest && latest ? PROMINENCE.latestMessage : 0),
    }));
  }
}
