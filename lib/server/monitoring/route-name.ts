import { SOCKET_PATH } from '@/lib/formats/rooms';

/** A star stands for one part of a path. */
const ROUTES = [
  ...['/', '/arcade', '/campaign', '/offline', '/profile', '/sign-in', '/metrics', SOCKET_PATH],
  ...['/build/*', '/help/*', '/leaderboard/*', '/learn/*', '/play/*', '/replay/*'],
  ...['/challenge/*', '/challenge/*/card', '/room', '/room/new', '/room/*'],
  ...['/api/account', '/api/account/export', '/api/account/password', '/api/auth/*', '/api/auth/*/*'],
  ...['/api/accounts', '/api/accounts/recover', '/api/accounts/*', '/api/health', '/api/reports'],

  ...['challenges', 'drafts', 'rooms', 'runs', 'saves'].flatMap((name) => [`/api/${name}`, `/api/${name}/*`]),
  '/api/leaderboards/*',
].map((name) => ({ name, pattern: new RegExp(`^${name.replaceAll('*', '[^/?]+')}(\\?|$)`) }));

/** What logs and metrics call a request. It leaves out ids, codes and queries, since many of those open doors. */
export function routeName(url: string): string {
  if (url.startsWith('/_next/')) return 'static';
  return ROUTES.find(({ pattern }) => pattern.test(url))?.name ?? 'other';
}
