import { resolve } from 'node:path';

export function dataFolder(): string {
  // Without the comment, the build would copy the local database into the package.
  return resolve(/*turbopackIgnore: true*/ process.env.KUVID_DATA_DIR || 'kuvid-data');
}

/** The address that players see. The `kuvid` command drops forwarded headers unless it trusts a proxy. */
export function publicOrigin(headers: Headers): URL {
  const first = (name: string): string | undefined => headers.get(name)?.split(',')[0]?.trim();
  const scheme = first('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const address = process.env.NEXTAUTH_URL || `${scheme}://${first('x-forwarded-host') ?? first('host')}`;
  return new URL(URL.canParse(address) ? address : 'http://localhost');
}

/** The last address is the one that our own proxy saw. The client could have made up any before it. */
export function clientAddress(headers: Headers): string {
  return headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';
}
