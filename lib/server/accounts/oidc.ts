import type { OAuthConfig, TokenEndpointHandler, UserinfoEndpointHandler } from 'next-auth/providers/oauth';
import { custom, TokenSet } from 'openid-client';
import { settings } from '../settings';

interface Claims {
  sub: string;
  preferred_username?: string;
  name?: string;
}

function algorithmOf(idToken: string = ''): string {
  const [header = ''] = idToken.split('.');
  const { alg } = JSON.parse(Buffer.from(header, 'base64url').toString()) as { alg: string };
  if (alg === 'none') throw new Error('The provider’s ID token is not signed.');
  return alg;
}

/**
 * An openid-client checks ID tokens by one algorithm, fixed when it is made, and a provider does not say which it will
 * use. So the tokens are fetched first, and a second client, made for their algorithm, does all the checks.
 */
const token: TokenEndpointHandler = {
  async request({ client, provider, params, checks }) {
    const tokens = await client.grant({
      grant_type: 'authorization_code',
      code: params.code,
      code_verifier: checks.code_verifier,
      redirect_uri: provider.callbackUrl,
    });
    const checker = new client.issuer.Client({
      ...client.metadata,
      id_token_signed_response_alg: algorithmOf(tokens.id_token),
    });
    checker[custom.clock_tolerance] = client[custom.clock_tolerance];
    checker.grant = async () => tokens;
    return { tokens: await checker.callback(provider.callbackUrl, params, checks) };
  },
};

/** A provider may put names in the ID token, or give them only at its UserInfo address. */
const userinfo: UserinfoEndpointHandler = {
  async request({ client, tokens }) {
    const tokenSet = new TokenSet(tokens);
    const claims = tokenSet.claims();
    if (claims.preferred_username ?? claims.name) return claims;
    // A player with no name can still sign in, and choose one.
    return client.userinfo(tokenSet).catch(() => claims);
  },
};

export function oidcProvider(): OAuthConfig<Claims> {
  return {
    id: 'oidc',
    name: settings().OIDC_NAME,
    type: 'oauth',
    wellKnown: `${settings().OIDC_ISSUER}/.well-known/openid-configuration`,
    authorization: { params: { scope: 'openid profile' } },
    idToken: true,
    checks: ['pkce', 'state'],
    token,
    userinfo,
    // Names are public, so one that is an e-mail address loses its domain.
    profile: (claims) => ({
      id: claims.sub,
      name: (claims.preferred_username ?? claims.name)?.split('@')[0],
    }),
  };
}
