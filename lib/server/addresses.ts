import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import isInsideContainer from 'is-inside-container';
import { isLoopback } from '@/lib/formats/addresses';
import { settings } from './settings';

/** Only a trusted proxy may say where a request came from. Next fills in what is missing from the socket. */
export function dropForgedHeaders({ headers }: IncomingMessage): void {
  if (settings().KUVID_TRUST_PROXY) return;
  for (const part of ['for', 'host', 'port', 'proto']) delete headers[`x-forwarded-${part}`];
}

/** Where other devices reach this server, if it listens on every address. A container's own address is of no use to them. */
export function networkAddress(): string | undefined {
  const { host, PORT } = settings();
  if (!['0.0.0.0', '::'].includes(host) || isInsideContainer()) return undefined;
  const found = Object.values(networkInterfaces())
    .flat()
    .filter((each) => each?.family === 'IPv4' && !each.internal);
  // A home network's, before a container's or a VPN's.
  const best = found.find((each) => each?.address.startsWith('192.168.')) ?? found[0];
  return best && `http://${best.address}:${PORT}`;
}

/** For a visitor who has come by an address that works on this computer alone. */
export function addressForFriends(headers: Headers): string | undefined {
  return isLoopback(publicOrigin(headers).hostname) ? networkAddress() : undefined;
}

/** The address that players see. */
export function publicOrigin(headers: Headers): URL {
  const first = (name: string): string | undefined => headers.get(name)?.split(',')[0]?.trim();
  const scheme = first('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const address = settings().NEXTAUTH_URL ?? `${scheme}://${first('x-forwarded-host') ?? first('host')}`;
  return new URL(URL.canParse(address) ? address : 'http://localhost');
}

/** The last address is the one that our own proxy saw. The client could have made up any before it. */
export function clientAddress(headers: Headers): string {
  return headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';
}
