/** A Worker that does nothing but scan, for the benchmarks that run inside workerd. */
import { scanText, warmUp } from "../../shared/scan/index.ts";
import { matchEverywhere } from "../../shared/scan/patterns/matcher.ts";
import { Scanner } from "../../shared/scan/scanner.ts";

warmUp();
let unfiltered: Scanner | undefined;

export default {
  /** Scans the body `?times=` times, with `?prefilter=off` as the reference does. */
  async fetch(request: Request): Promise<Response> {
    const { searchParams } = new URL(request.url);
    const text = await request.text();
    let scan = (input: string) => scanText(input);
    if (searchParams.get("prefilter") === "off") {
      const scanner = unfiltered ?? new Scanner({}, matchEverywhere());
      unfiltered = scanner;
      scan = (input) => scanner.scanText(input);
    }
    let flagged = false;
    for (let count = Number(searchParams.get("times")); count > 0; count--) flagged = scan(text).flagged;
    return Response.json({ flagged });
  },
};
