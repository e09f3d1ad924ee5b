import GitHub from 'next-auth/providers/github';
import Google from 'next-auth/providers/google';
import type { Provider } from 'next-auth/providers/index';
import { oidcIssuer, oidcProvider } from './oidc';

/** next-auth's own limit is 3.5 s, which a provider that is busy or far away can miss. */
const TIMEOUT_MS = 20_000;

interface Client {
  clientId: string;
  clientSecret: string;
  httpOptions: { timeout: number };
}

function clientOf(prefix: string): Client | undefined {
  const clientId = process.env[`${prefix}_CLIENT_ID`]?.trim();
  const clientSecret = process.env[`${prefix}_CLIENT_SECRET`]?.trim();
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

function oidc(client: Client): Provider | undefined {
  const issuer = oidcIssuer();
  return issuer ? { ...oidcProvider(issuer), ...client } : undefined;
}

/** Those that the host has configured. */
export function outsideProviders(): Provider[] {
  return Object.entries({ GITHUB: github, GOOGLE: google, OIDC: oidc }).flatMap(([prefix, create]) => {
    const client = clientOf(prefix);
    return (client && create(client)) ?? [];
  });
}

/** The key under which a provider's users are stored. It includes the OIDC issuer, since user ids are unique only within one. */
export function authorityOf(providerId: string): string {
  return providerId === 'oidc' ? `oidc ${oidcIssuer()}` : providerId;
}
