import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { OAuth2Issuer, OAuth2Service } from 'oauth2-mock-server';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { kuvid } from '../server/command';
import { ownSite } from '../server/own-site';
import { sharedSite } from '../server/shared-site';
import { Visitor } from '../server/visitor';

const env = { NODE_OPTIONS: `--import ${pathToFileURL(resolve('tests/site/local-providers.js'))}` };
for (const name of ['GITHUB', 'GOOGLE', 'OIDC'])
  Object.assign(env, { [`${name}_CLIENT_ID`]: 'kuvid', [`${name}_CLIENT_SECRET`]: 'secret' });

/** What the mock provider does, and the paths that it has been asked for. */
let service, tokenDelayMs, asked;

const PATHS = {
  '/github.com/login/oauth/authorize': '/authorize',
  '/github.com/login/oauth/access_token': '/token',
  '/api.github.com/user': '/userinfo',
  '/accounts.google.com/.well-known/openid-configuration': '/.well-known/openid-configuration',
};
const mock = createServer(async (request, response) => {
  asked.push(request.url.split('?')[0]);
  request.url = request.url.replace(/^[^?]*/, (path) => PATHS[path] ?? path);
  if (request.url === '/token') await sleep(tokenDelayMs);
  service.requestHandler(request, response);
});

beforeAll(async () => {
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  env.PROVIDER_MOCK = env.OIDC_ISSUER = `http://127.0.0.1:${mock.address().port}`;
});
afterAll(() => void mock.close().closeAllConnections());
beforeEach(() => {
  tokenDelayMs = 0;
  asked = [];
});
const site = sharedSite(env);

async function provide({ algorithm = 'RS256', claims = {}, userInfo = {} }) {
  const issuer = Object.assign(new OAuth2Issuer(), { url: env.OIDC_ISSUER });
  await issuer.keys.generate(algorithm);
  service = new OAuth2Service(issuer)
    .on('beforeTokenSigning', ({ payload }) => Object.assign(payload, claims))
    .on('beforeUserinfo', (answer) => (answer.body = userInfo));
}

/** Goes to the provider and back, as a browser would. */
async function signIn(provider, alter = (address) => address, visitor = new Visitor(site)) {
  const form = { ...(await visitor.get('/api/auth/csrf')), json: 'true' };
  const { url } = (await visitor.send('POST', `/api/auth/signin/${provider}`, form)).body;
  const consent = await fetch(url.replace('https://', `${env.PROVIDER_MOCK}/`), { redirect: 'manual' });
  const back = new URL(consent.headers.get('location'));
  const { headers } = await visitor.send('GET', alter(back.pathname + back.search));
  return {
    error: /error=(.*)/.exec(headers.get('location'))?.[1],
    scope: new URL(url).searchParams.get('scope'),
    name: (await visitor.get('/api/account')).account?.name,
  };
}

test.each(['RS256', 'ES256', 'PS256', 'EdDSA'])(
  'OIDC takes an ID token signed with %s',
  async (algorithm) => {
    await provide({ algorithm, claims: { sub: algorithm, preferred_username: `Grace ${algorithm}` } });
    expect(await signIn('oidc')).toEqual({ scope: 'openid profile', name: `Grace ${algorithm}` });
  },
);

test('OIDC waits for a token address that takes 4 s', async () => {
  await provide({ claims: { sub: 'slow', name: 'Slow' } });
  tokenDelayMs = 4000;
  expect((await signIn('oidc')).name).toBe('Slow');
});

test('OIDC takes the name from UserInfo if the ID token has none', async () => {
  await provide({
    claims: { sub: 'bare' },
    userInfo: { sub: 'bare', preferred_username: 'ada@example.org' },
  });
  expect((await signIn('oidc')).name).toBe('ada');
});

const withToken = (change) => () =>
  service.on('beforeResponse', ({ body }) => (body.id_token = change(body.id_token.split('.')).join('.')));
const encoded = (data) => Buffer.from(JSON.stringify(data)).toString('base64url');

test.each([
  ['is not signed', withToken(([, payload]) => [encoded({ alg: 'none' }), payload, ''])],
  [
    'has a wrong signature',
    withToken(([header, payload, signature]) => [header, payload, `AAAA${signature.slice(4)}`]),
  ],
  ['is for another client', () => service.on('beforeTokenSigning', ({ payload }) => (payload.aud = 'other'))],
  ['answers another sign-in', () => {}, (address) => address.replace('state=', 'state=x')],
])('OIDC refuses a token that %s', async (_, spoil, alter) => {
  await provide({ algorithm: 'ES256', claims: { sub: 'spoilt', name: 'Spoilt' } });
  spoil();
  expect((await signIn('oidc', alter)).name).toBeUndefined();
});

test('Google gives a first name, and is not asked for e-mail', async () => {
  await provide({ claims: { sub: '1', given_name: 'Katherine' } });
  expect(await signIn('google')).toEqual({ scope: 'openid profile', name: 'Katherine' });
});

test('GitHub gives a login, and is not asked for e-mail', async () => {
  await provide({ userInfo: { id: 1, login: 'octet', email: null } });
  service.on('beforeResponse', ({ body }) => delete body.id_token);
  expect(await signIn('github')).toEqual({ scope: '', name: 'octet' });
  expect(asked).toEqual(Object.keys(PATHS).slice(0, 3));
});

test('closed sign-ups and a suspension hold for providers too, and say so', async () => {
  const signInAt = async (sub, KUVID_SIGN_UPS) => {
    await provide({ claims: { sub, name: sub } });
    const other = await ownSite({ ...site.storage.env, ...env, KUVID_SIGN_UPS });
    const { name, error } = await signIn('oidc', undefined, new Visitor(other));
    return name ?? error;
  };
  expect(await signInAt('Pupil', 'providers')).toBe('Pupil');
  expect(await signInAt('Pupil', '0')).toBe('Pupil');
  expect(await signInAt('Stranger', '0')).toBe('closed');
  await kuvid(site.storage.env, 'player', 'suspend', 'Pupil');
  expect(await signInAt('Pupil', '1')).toBe('suspended');
  expect(await new Visitor(site).get('/sign-in?error=suspended')).toContain('This account is suspended');
});
