import { dropTerminalCodes } from "./ansi.ts";
import { dropBackticks } from "./backticks.ts";
import { decodeBlobs, decodeSpacedBytes } from "./blobs.ts";
import type { Decode } from "./decoder.ts";
import { despace } from "./despace.ts";
import { decodeEntities, decodeEscapes, decodePercent } from "./escapes.ts";
import { decodeInvisible } from "./invisible.ts";
import { dropMargins } from "./margins.ts";
import { readReversed, readRot13 } from "./mirrors.ts";
import { dropOverstrike } from "./overstrike.ts";
import { decodeQuotedPrintable } from "./quoted-printable.ts";
import { correctTypos, rejoinWords, respell } from "./spelling.ts";
import { decodeStyled } from "./styled.ts";
import { dropComments, dropTags } from "./tags.ts";
import { pullApart, untie } from "./untie.ts";

export interface Decoder {
  decode: Decode;
  /** Waits for the next layer when another edit touches its own, which may be a part of the same word. */
  needsWholeWord: boolean;
}

/** In order of precedence. Markup comes last, so that what a tag or a comment holds is decoded before it goes. */
export const DECODERS: readonly Decoder[] = [
  { decode: dropTerminalCodes, needsWholeWord: false },
  { decode: decodeEscapes, needsWholeWord: false },
  { decode: decodeEntities, needsWholeWord: false },
  { decode: decodePercent, needsWholeWord: false },
  { decode: dropOverstrike, needsWholeWord: false },
  { decode: decodeInvisible, needsWholeWord: false },
  { decode: decodeStyled, needsWholeWord: false },
  { decode: decodeBlobs, needsWholeWord: true },
  // After the blobs: "=" also pads one, or stands before one in a query.
  { decode: decodeQuotedPrintable, needsWholeWord: false },
  { decode: decodeSpacedBytes, needsWholeWord: true },
  { decode: despace, needsWholeWord: true },
  { decode: untie, needsWholeWord: true },
  { decode: pullApart, needsWholeWord: true },
  { decode: respell, needsWholeWord: true },
  { decode: rejoinWords, needsWholeWord: true },
  { decode: correctTypos, needsWholeWord: true },
  { decode: dropTags, needsWholeWord: false },
  { decode: dropComments, needsWholeWord: false },
  { decode: dropMargins, needsWholeWord: false },
  { decode: dropBackticks, needsWholeWord: false },
];

export const MIRRORS = [readRot13, readReversed] as const;
