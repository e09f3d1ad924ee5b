// The server runs under a memory cap here. Holding any of these bodies whole, or unfolded, would end it.
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { midGame, sharedSite } from '../server/shared-site';
import { Visitor } from '../server/visitor';

const site = sharedSite({ NODE_OPTIONS: '--max-old-space-size=160' });
const MB = 1024 * 1024;
let player;

beforeAll(async () => void (player = await new Visitor(site).signUp()));
afterEach(async () => expect(await player.get('/api/health')).toEqual({ status: 'ok' }));

test.each([
  ['PUT', `/api/saves/${randomUUID()}`, '8 MB'],
  ['POST', '/api/runs', '8 MB'],
  ['PUT', `/api/drafts/${randomUUID()}`, '64 kB'],
  ['POST', '/api/rooms', '16 kB'],
  ['POST', '/api/accounts', '16 kB'],
  ['POST', '/api/auth/callback/credentials', '16 kB'],
])('%s %s refuses a body that never ends', async (method, path, limit) => {
  const chunk = Buffer.alloc(64 * 1024, ' ');
  const endless = new Readable({ read: () => setImmediate(() => endless.push(chunk)) });
  const sending = request(site.url + path, { method, headers: { cookie: player.cookie } });
  endless.pipe(sending.on('error', () => {}));
  const answer = await json(await new Promise((resolve) => sending.on('response', resolve)));
  sending.destroy();
  expect(answer.error.message).toBe(`This request is too large: it can have at most ${limit}.`);
});

const changed = (changes) => JSON.stringify({ ...midGame(), ...changes });
const keys = Object.fromEntries(Array.from({ length: 300_000 }, (_, index) => [`k${index}`, 0]));

test.each([
  ['150,001 commands', changed({ commands: Array(150_001).fill([0, { type: 'fire' }]) }), /150,000/],
  ['150,000 faulty commands', changed({ commands: Array(150_000).fill([0, {}]) }), /damaged/],
  ['a tick over 30 minutes', changed({ ticks: 108_001 }), /ticks/],
  ['300,000 settings', changed({ config: keys }), /newer version/],
  ['a map of 7 MB', changed({ game: 'island', config: { map: '1-a_'.repeat(1.75 * MB) } }), /map/i],
  ['lists a million deep', '['.repeat(MB) + ']'.repeat(MB), /nested too deeply/],
  ['two million objects', `[${'{},'.repeat(2 * MB)}{}]`, /too many parts/],
])('a recording with %s is refused, as a save and as a run', async (_, recording, reason) => {
  const body = `{"name":"Big","revision":0,"recording":${recording}}`;
  for (const [method, path] of [
    ['PUT', `/api/saves/${randomUUID()}`],
    ['POST', '/api/runs'],
  ]) {
    const answer = await player.send(method, path, body);
    expect(answer).toMatchObject({
      status: 422,
      body: { error: { message: expect.stringMatching(reason) } },
    });
    expect(answer.body.error.message.length).toBeLessThan(300);
  }
});

test('a link of 100 kB is refused', async () => {
  expect((await player.send('GET', `/build/island?map=${'a'.repeat(100_000)}`)).status).toBe(431);
});
