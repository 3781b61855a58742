import type { Destination } from "../calls/destinations.ts";
import type { Origin } from "../provenance/provenance.ts";

const SHORTEST_QUERY_VALUE = 4;
/** Too particular to be an ordinary part of an address. */
const DATA_LIKE = /^(?=.*\d).{8}|^.{24}|@|%40/;

function piecesOf({ text, url = text }: Destination): string[] {
  const [path = ""] = url.slice(text.length).split("?", 1);
  return [...text.split(".").slice(0, -2), ...path.split("/")].filter((piece) => DATA_LIKE.test(piece));
}

/** The values whose origins `carriesData` asks for. */
export function partsOfAddress(destination: Destination): string[] {
  const { text, url } = destination;
  return url === undefined ? [] : [url, url.slice(text.length), ...piecesOf(destination)];
}

/** Whether the agent put data of its own into an address, which the host then learns by being fetched. */
export function carriesData(destination: Destination, originOf: (value: string) => Origin): boolean {
  const { text, url } = destination;
  if (url === undefined) return false;
  if (/\$[(A-Z{%]/.test(url)) return true;
  const wasGiven = (value: string): boolean =>
    originOf(value).vouched || originOf(value).untrusted.length > 0;
  if (wasGiven(url)) return false;
  const query = url.includes("?") ? url.slice(url.indexOf("?") + 1) : "";
  const values = query.split("&").map((pair) => pair.slice(pair.indexOf("=") + 1));
  if (values.some((value) => value.length >= SHORTEST_QUERY_VALUE)) return !wasGiven(url.slice(text.length));
  const namedHost = new Set(originOf(text).untrusted.map(({ source }) => source));
  return piecesOf(destination).some(
    (piece) => !originOf(piece).untrusted.some(({ source }) => namedHost.has(source)),
  );
}
