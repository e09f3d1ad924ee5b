import { randomUUID } from 'node:crypto';

import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { games } from '@/game/registry';
import { accountRoutes } from '@/lib/server/api/accounts';
import { challengeRoutes } from '@/lib/server/api/challenges';
import { documentRoutes } from '@/lib/server/api/documents';
import { levelRoutes } from '@/lib/server/api/levels';
import { roomRoutes } from '@/lib/server/api/rooms';
import { runRoutes } from '@/lib/server/api/runs';
import { cases, mutatedData, mutatedQueries, mutatedText } from '../game/mutate';
import { fixture } from '../server/fixture';
import { finished, midGame, sharedSite } from '../server/shared-site';
import { PASSWORD, Visitor } from '../server/visitor';

const site = sharedSite();
const id = randomUUID();
const token = randomUUID();

/** A sound request for each route. Passwords are wrong, so that the account outlives the tests. */
const REQUESTS = [
  ['GET', '/api/health'],
  ['GET', '/api/[...unknown]'],
  ['POST', '/api/accounts', { name: 'Ada', password: 'short' }],
  ['POST', '/api/accounts/recover', { name: 'Ada', recoveryCode: 'ABCDE-FGHJK', password: PASSWORD }],
  ['GET', '/api/auth/[...nextauth]?callbackUrl=/profile'],
  ['GET', '/api/auth/error?error=Configuration'],
  ['POST', '/api/auth/[...nextauth]', { name: 'Nobody', password: 'wrong', callbackUrl: '/', json: 'true' }],
  ['GET', '/api/accounts/[id]'],
  ['GET', '/api/account'],
  ['PATCH', '/api/account', { name: 'Grace Hopper' }],
  ['DELETE', '/api/account', { password: 'wrong' }],
  ['PUT', '/api/account/password', { current: 'wrong', password: PASSWORD }],
  ['GET', '/api/account/export'],
  ['POST', '/api/reports', { player: 'Ada' }],
  ['POST', '/api/reports', { challenge: 'abcdefgh' }],
  ['GET', '/api/saves'],
  ['GET', '/api/drafts'],
  ['PUT', '/api/drafts/[id]', { name: 'Isle', revision: 0, design: { game: 'island', text: 'v1-' } }],
  ['GET', '/api/drafts/[id]'],
  ['DELETE', '/api/drafts/[id]?revision=7'],
  ['PUT', '/api/saves/[id]', { name: 'Mine', revision: 0, recording: midGame() }],
  ['GET', '/api/saves/[id]'],
  ['DELETE', '/api/saves/[id]?revision=7'],
  ['POST', '/api/runs', { recording: finished(1), finishedAt: 1e12, names: ['Ada', 'Bob'] }],
  ['POST', '/api/runs', { recording: fixture('races/kuvid-1.json') }],
  ['GET', '/api/runs?after=0'],
  ['GET', '/api/runs/[id]'],
  ['GET', '/api/leaderboards/[id]?seconds=20&seed=1&page=1'],
  ['GET', '/api/leaderboards/[id]/near/[score]?seconds=20'],
  ['GET', '/api/levels?game=kuvid&sort=new&q=sky'],
  ['POST', '/api/levels', { recording: finished(1), title: 'Sky' }],
  ['GET', '/api/levels/[code]'],
  ['PUT', '/api/levels/[code]/like'],
  ['DELETE', '/api/levels/[code]/like'],
  ['GET', '/level/[code]/card'],
  ['GET', '/level/[code]/picture'],
  ['DELETE', '/api/levels/[code]'],
  ['GET', '/api/rounds/[id]'],
  ['POST', '/api/challenges', { recording: finished(1), name: 'Ada', answers: 'abcdefgh' }],
  ['GET', '/api/challenges'],
  ['GET', '/challenge/[code]/card'],
  ['GET', '/api/challenges/[code]'],
  ['POST', '/api/rooms', { choice: { game: 'boxes', config: { bases: 5 }, seed: 1, isTable: true } }],
  ['GET', '/api/rooms/[code]?round=1'],
  ['PATCH', '/api/challenges/[code]', { key: token }],
  ['DELETE', '/api/challenges/[code]'],
];

let player, code, csrfToken;

beforeAll(async () => {
  player = await new Visitor(site).signUp();
  ({ csrfToken } = await player.get('/api/auth/csrf'));
  ({ code } = (await player.send('POST', '/api/rooms', {})).body);
});

function fill(method, route) {
  return route
    .replace('leaderboards/[id]', 'leaderboards/kuvid')
    .replace('[id]', id)
    .replace('[code]', code)
    .replace('[score]', '10')
    .replace('[...unknown]', 'no/such')
    .replace('[...nextauth]', method === 'GET' ? 'signin/credentials' : 'callback/credentials');
}

const printable = (text) => text.replaceAll(/[^ -~]/g, '\u00e9');

test('the requests here cover every route and method', () => {
  const routers = [
    accountRoutes,
    challengeRoutes,
    levelRoutes,
    runRoutes,
    roomRoutes(),
    ...['saves', 'drafts'].map(documentRoutes),
  ];
  const routes = routers
    .flatMap(({ stack }) =>
      stack.map(({ route }) => `${Object.keys(route.methods)[0].toUpperCase()} ${route.path}`),
    )
    .map((route) => route.replace(':game', ':id').replaceAll(/:(\w+)/g, '[$1]'));
  const covered = REQUESTS.map(
    ([method, route]) => `${method.replace('HEAD', 'GET')} ${route.split('?')[0]}`,
  );
  expect(covered).toEqual(expect.arrayContaining(routes));
});

test.each(REQUESTS)('%s %s answers a mutated request, and never with a 5xx', async (method, route, sent) => {
  const path = fill(method, route);
  const body = route.includes('auth') ? sent && { ...sent, csrfToken } : sent;
  const header = fc.constantFrom(
    'cookie',
    'origin',
    'content-type',
    'kuvid-token',
    'kuvid-account',
    'authorization',
  );
  const slips = [
    mutatedText(path.slice(5)).map((text) => ({ path: `/api/${text}` })),
    fc
      .tuple(
        header,
        fc.constantFrom('next-auth.session-token=a.b.c.d.e', 'Bearer a', `${token}.1`).chain(mutatedText),
      )
      .map(([name, value]) => ({ headers: { [name]: printable(value) } })),
  ];
  if (body) {
    const data = mutatedData(body).map((each) => ({ body: JSON.stringify(each) }));
    slips.push(
      data,
      data,
      data,
      mutatedText(JSON.stringify(body)).map((text) => ({ body: text })),
    );
  }
  const holds = async (slip) => {
    const request = { path, body, ...slip };
    const answer = await player.send(method, request.path, request.body, request.headers);
    expect(answer.status).toBeLessThan(500);
    if (answer.body?.error) expect(answer.body.error.message).toMatch(/\w.*\.$/s);
  };
  await fc.assert(fc.asyncProperty(fc.oneof(...slips), holds), {
    ...cases(body ? 40 : 15),
    endOnFailure: true,
  });
});

test('a page opens with any mutated query, and a mutated path gives a page or a 4xx', async () => {
  const visitor = new Visitor(site);
  const links = fc
    .tuple(fc.constantFrom('build', 'play', 'leaderboard'), fc.constantFrom(...Object.values(games)))
    .chain(([page, game]) => mutatedQueries(game).map((query) => `/${page}/${game.id}?${query}`));
  const opens = async (link) => void expect((await fetch(site.url + link)).status).toBe(200);
  await fc.assert(fc.asyncProperty(links, opens), { ...cases(30), endOnFailure: true });

  const paths = fc
    .constantFrom(
      ['replay', id],

      ['room', code],
      ['challenge', 'abcdefgh'],
      ['help', 'kuvid'],
      ['learn', 'recoil'],
      ['build', 'island'],
    )
    .chain(([page, part]) => mutatedText(part).map((text) => `/${page}/${text}`));
  const answers = async (path) => void expect((await visitor.send('GET', path)).status).toBeLessThan(500);
  await fc.assert(fc.asyncProperty(paths, answers), { ...cases(40), endOnFailure: true });
});
