// Next gives no way to its HTTP server, so that is found by its first connection.
import { subscribe } from 'node:diagnostics_channel';
import { type IncomingMessage, Server, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

interface Events {
  request: [response: ServerResponse];
  upgrade: [socket: Duplex, head: Buffer];
}

export type Doorkeeper<Name extends keyof Events> = (
  next: () => void,
  request: IncomingMessage,
  ...rest: Events[Name]
) => void;

/** Shows `keeper` each request before Next has it. It answers, or calls `next`. */
export function intercept<Name extends keyof Events>(event: Name, keeper: Doorkeeper<Name>): void {
  const known = new WeakSet<Server>();
  subscribe('net.server.socket', (message) => {
    const { server } = (message as { socket: { server?: unknown } }).socket;
    if (!(server instanceof Server) || known.has(server)) return;
    known.add(server);
    const others = server.listeners(event as string) as ((...given: unknown[]) => void)[];
    server
      .removeAllListeners(event as string)
      .on(event as string, (request: IncomingMessage, ...rest: unknown[]) =>
        keeper(
          () => others.forEach((listener) => listener(request, ...rest)),
          request,
          ...(rest as Events[Name]),
        ),
      );
  });
}
