import { createMiddleware } from "hono/factory";
import { ApiError } from "../../shared/schemas/errors.ts";
import { LIMITS } from "../../shared/schemas/limits.ts";
import { weightOf } from "./weight.ts";

const MEBIBYTE = 2 ** 20;
/**
 * All requests share an isolate's 128 MB, and a body is held about seven times over: as bytes, as two-byte text,
 * parsed, and written out for the model server. This leaves room for the largest body and half as much again.
 */
const ROOM = 1.5 * LIMITS.trajectoryBodyBytes;
/** A request that is alone may weigh this much. */
const HEAVIEST = 2 * LIMITS.trajectoryBodyBytes;
/** Small requests have some room of their own, so that large ones cannot shut them out. */
const SMALL = MEBIBYTE / 4;
const ROOM_FOR_SMALL = 2 * MEBIBYTE;
/** A body that is still arriving is only bytes, in a buffer of up to twice their size. */
const ARRIVING_SHARE = 1 / 3;
/** The runtime can end a request with no `finally`, and its share must not be lost for good. */
const LEASE_MS = 120_000;

interface Lease {
  weight: number;
  renewedAt: number;
}

const open = new Set<Lease>();
const leases = new WeakMap<Request, Lease>();

/** Gives a request's share of memory back when it ends, or when its caller leaves. */
export const shareMemory = createMiddleware(async (c, next) => {
  const request = c.req.raw;
  const lease = { weight: 0, renewedAt: 0 };
  const release = () => {
    leases.delete(request);
    open.delete(lease);
  };
  leases.set(request, lease);
  request.signal.addEventListener("abort", release);
  try {
    await next();
  } finally {
    release();
  }
});

/** Counts what has arrived, and not what was declared, so that a stalled upload holds little. */
export function holdArriving(request: Request, bytes: number): void {
  hold(request, bytes * ARRIVING_SHARE, bytes <= SMALL);
}

/** Makes room to parse and check a body, or throws. */
export function holdBody(request: Request, bytes: Uint8Array): void {
  const weight = weightOf(bytes);
  if (weight > HEAVIEST) {
    throw new ApiError(
      "too_large",
      "The body holds more objects, arrays and values than fit in memory. Send it in parts.",
    );
  }
  hold(request, weight, weight <= SMALL);
}

function hold(request: Request, weight: number, isSmall: boolean): void {
  const lease = leases.get(request);
  if (!lease) return;
  const now = Date.now();
  // A refused request gives way at once, so that one of several large ones always gets through.
  open.delete(lease);
  let others = 0;
  let otherSmall = 0;
  for (const other of open) {
    if (now - other.renewedAt > LEASE_MS) open.delete(other);
    else if (other.weight <= SMALL) otherSmall += other.weight;
    else others += other.weight;
  }
  const fits =
    others + otherSmall + weight <= ROOM ||
    (isSmall ? otherSmall + weight <= ROOM_FOR_SMALL : others === 0 && otherSmall <= ROOM_FOR_SMALL);
  if (!fits) {
    const message =
      "This Worker's memory is taken by other requests. Wait for Retry-After, or send less at once.";
    throw new ApiError("overloaded", message, { retryAfterSeconds: 1 });
  }
  open.add(Object.assign(lease, { weight, renewedAt: now }));
}
