import type { Provider } from 'next-auth/providers/index';
import { settings } from '../settings';
import { GitHub, Google } from './next-auth.cjs';
import { oidcProvider } from './oidc';

/** next-auth's own limit is 3.5 s, which a provider that is busy or far away can miss. */
const TIMEOUT_MS = 20_000;

interface Client {
  clientId: string;
  clientSecret: string;
  httpOptions: { timeout: number };
}

function clientOf(prefix: 'GITHUB' | 'GOOGLE' | 'OIDC'): Client | undefined {
  const { [`${prefix}_CLIENT_ID` as const]: clientId, [`${prefix}_CLIENT_SECRET` as const]: clientSecret } =
    settings();
  return clientId && clientSecret
    ? { clientId, clientSecret, httpOptions: { timeout: TIMEOUT_MS } }
    : undefined;
}

/** With no scope, GitHub shares only the public profile. */
function github(client: Client): Provider {
  return GitHub({
    ...client,
    authorization: { params: { scope: '' } },
    // next-auth's own request goes on to ask for e-mail addresses.
    userinfo: { request: ({ client: api, tokens }) => api.userinfo(tokens.access_token ?? '') },
    profile: ({ id, login }) => ({ id: String(id), name: login }),
  });
}

function google(client: Client): Provider {
  return Google({
    ...client,
    authorization: { params: { scope: 'openid profile' } },
    profile: ({ sub, given_name: name }) => ({ id: sub, name }),
  });
}

function oidc(client: Client): Provider {
  return { ...oidcProvider(), ...client };
}

/** Those that the host has configured. */
export function outsideProviders(): Provider[] {
  const makers = [
    ['GITHUB', github],
    ['GOOGLE', google],
    ['OIDC', oidc],
  ] as const;
  return makers.flatMap(([prefix, make]) => {
    const client = clientOf(prefix);
    return client ? [make(client)] : [];
  });
}

/** The key under which a provider's users are stored. It includes the OIDC issuer, since user ids are unique only within one. */
export function authorityOf(providerId: string): string {
  return providerId === 'oidc' ? `oidc ${settings().OIDC_ISSUER}` : providerId;
}
