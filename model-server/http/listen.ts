import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { messageOf } from "../../shared/message-of.ts";

export interface Listener {
  url: string;
  /** Takes no new connection, and lets the requests in flight finish, for up to `graceMs`. */
  drain(graceMs: number): Promise<void>;
}

// Longer than the 60 s for which proxies keep an idle connection, so that they close it first.
const KEEP_ALIVE_MS = 75_000;
// A stalled upload holds a place in the queue until then.
const UPLOAD_TIMEOUT_MS = 60_000;

export async function listen(handle: RequestListener, host: string, port: number): Promise<Listener> {
  const inFlight = new Set<ServerResponse>();
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: UPLOAD_TIMEOUT_MS };
  const server = createServer(options, (request, response) => {
    inFlight.add(response);
    response.once("close", () => {
      inFlight.delete(response);
      if (!server.listening) server.closeIdleConnections();
    });
    handle(request, response);
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(`The model server cannot listen: ${messageOf(error)}. Set another PORT or HOST.`);
  }
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain(graceMs) {
      for (const response of inFlight) if (!response.headersSent) response.setHeader("connection", "close");
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
    },
  };
}
