import GitHub from 'next-auth/providers/github';
import Google from 'next-auth/providers/google';
import type { Provider } from 'next-auth/providers/index';

interface Client {
  clientId: string;
  clientSecret: string;
}

function clientOf(prefix: string): Client | undefined {
  const [clientId, clientSecret] = ['ID', 'SECRET'].map((part) =>
    process.env[`${prefix}_CLIENT_${part}`]?.trim(),
  );
  return clientId && clientSecret ? { clientId, clientSecret } : undefined;
}

function oidcIssuer(): string | undefined {
  return process.env.OIDC_ISSUER?.trim().replace(/\/(\.well-known\/openid-configuration)?$/, '');
}

function oidc(client: Client, issuer: string): Provider {
  return {
    ...client,
    id: 'oidc',
    name: process.env.OIDC_NAME || 'single sign-on',
    type: 'oauth',
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: 'openid profile' } },
    idToken: true,
    checks: ['pkce', 'state'],
    // Names are public, so one that is an e-mail address loses its domain.
    profile: (claims: { sub: string; preferred_username?: string; name?: string }) => ({
      id: claims.sub,
      name: claims.preferred_username?.split('@')[0] ?? claims.name,
    }),
  };
}

/** Those that the host has configured. */
export function outsideProviders(): Provider[] {
  const [github, google, other] = ['GITHUB', 'GOOGLE', 'OIDC'].map(clientOf);
  const issuer = oidcIssuer();
  return [
    github && GitHub({ ...github, profile: ({ id, login }) => ({ id: String(id), name: login }) }),
    google && Google({ ...google, profile: ({ sub, given_name: name }) => ({ id: sub, name }) }),
    other && issuer ? oidc(other, issuer) : undefined,
  ].filter((provider) => provider !== undefined);
}

/** Whose word a subject is. Another issuer's user 1 is not this issuer's user 1. */
export function authorityOf(providerId: string): string {
  return providerId === 'oidc' ? `oidc ${oidcIssuer()}` : providerId;
}
