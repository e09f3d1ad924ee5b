import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import isInsideContainer from 'is-inside-container';
import { isLoopback } from '@/lib/formats/addresses';
import { ApiError } from '@/lib/formats/api';
import { settings } from './settings';

/** Only a trusted proxy may say where a request came from. Call this before anything reads the headers. */
export function dropForgedHeaders({ headers, socket }: IncomingMessage): void {
  if (!settings().KUVID_TRUST_PROXY)
    for (const part of ['for', 'host', 'port', 'proto']) delete headers[`x-forwarded-${part}`];
  headers['x-forwarded-for'] ??= socket.remoteAddress;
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
export function addressForFriends(headers: IncomingHttpHeaders): string | undefined {
  return isLoopback(publicOrigin(headers).hostname) ? networkAddress() : undefined;
}

/** The address that players see. */
export function publicOrigin(headers: IncomingHttpHeaders): URL {
  const first = (name: string): string | undefined => headers[name]?.toString().split(',')[0]?.trim();
  const scheme = first('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const address = settings().NEXTAUTH_URL ?? `${scheme}://${first('x-forwarded-host') ?? first('host')}`;
  return new URL(URL.canParse(address) ? address : 'http://localhost');
}

/** What counts as one address for limits. Whoever has an IPv6 address has its whole network of 64 bits. */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** The last address is the one that our own proxy saw. The client could have made up any before it. */
export function clientAddress(headers: IncomingHttpHeaders): string {
  return networkOf(headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() ?? '');
}

/** Browsers send an Origin with every write. Any other client cannot be tricked into using its cookies. */
export function refuseOtherOrigins(headers: IncomingHttpHeaders): void {
  const { origin, 'sec-fetch-site': relation } = headers;
  const site = publicOrigin(headers);
  const ours = [site.origin, `https://${site.host}`];
  if (origin === undefined ? relation !== 'cross-site' : ours.includes(origin)) return;
  const message = `Only pages at ${site.origin} can make changes here. If this site has another address, its host must set NEXTAUTH_URL.`;
  throw new ApiError(403, 'other_origin', message);
}
