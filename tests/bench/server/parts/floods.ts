// Ways for one sender to flood a site. Each prepares, and gives the function that floods.
// As a program: floods.ts <name> <site's URL> <address> <cookie>
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

const [name, url, address, cookie] = process.argv.slice(2);
const from = { 'x-forwarded-for': address };
const MB = 2 ** 20;

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

async function send(method, path, body = undefined, headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const answer = await (
    await fetch(url + path, { method, body: text, headers: { ...from, ...headers } })
  ).text();
  return answer.startsWith('{') ? JSON.parse(answer) : {};
}

/** A connection that has sent a request's head, and reads nothing. */
function open(line, ...headers) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  socket.write(
    [
      `${line} HTTP/1.1`,
      'Host: site',
      `X-Forwarded-For: ${address}`,
      `Cookie: ${cookie}`,
      ...headers,
      '',
      '',
    ].join('\r\n'),
  );
  return socket;
}

const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
];

const idle = (count) => ({
  format: 1,
  game: 'kuvid',
  rulesVersion: 1,
  config: { seconds: 10 },
  seed: 1,
  ticks: 600,
  score: 0,
  commands: Array(count).fill([0, { type: 'move', direction: 0 }]),
});

async function challenge(body) {
  const { code, error } = await send('POST', '/api/challenges', body);
  if (!code) throw new Error(error.message);
  return code;
}

async function enterRoom(code) {
  const socket = io(url, {
    path: '/socket',
    transports: ['websocket'],
    forceNew: true,
    extraHeaders: from,
    auth: { code, token: randomUUID() },
  });
  await new Promise((resolve) => socket.onAny(resolve));
  return socket;
}

const unfinished = (line, bytes) => () => {
  const body = Buffer.alloc(bytes - 1, ' ');
  return () => times(150, () => open(line, `Content-Length: ${bytes}`).write(body));
};

const forever = (count, work) => () =>
  times(count, async (index) => {
    for (;;) await work(index);
  });

export const FLOODS = {
  'sign-ups': () => () =>
    times(500, () => send('POST', '/api/accounts', { name: randomUUID(), password: 'correct horse' })),
  upgrades: () =>
    forever(50, () =>
      once(
        open('GET /nowhere', ...UPGRADE)
          .end()
          .resume(),
        'close',
      ),
    ),
  async pictures() {
    const codes = [];
    while (codes.length < 200)
      codes.push(await challenge({ recording: idle(0), name: `Guest ${codes.length}` }));
    return () => times(200, (index) => send('GET', `/challenge/${codes[index]}/card`));
  },
  async downloads() {
    const { id } = await send('POST', '/api/runs', { recording: idle(149_000) }, { cookie });
    if (!id) throw new Error('The run was refused.');
    return () => times(300, () => open(`GET /api/runs/${id}`));
  },
  'posts to a page': unfinished('POST /room', 9 * MB),
  'unfinished uploads': unfinished('POST /api/runs', 8 * MB),
  rooms: () => async () => {
    const codes = await times(100, async () => (await send('POST', '/api/rooms', {})).code);
    await times(100, (index) => enterRoom(codes[index]));
  },
  sockets: () => () =>
    times(2200, (index) =>
      sleep(index).then(() => open('GET /socket?EIO=4&transport=websocket', ...UPGRADE)),
    ),
  async messages() {
    const { code } = await send('POST', '/api/rooms', {});
    const message = {
      type: 'batch',
      round: 1,
      fromTick: 0,
      throughTick: 1,
      commands: Array(50_000).fill({}),
    };
    const sockets = await times(50, () => enterRoom(code));
    return forever(50, (index) => sleep(50).then(() => sockets[index].volatile.emit('message', message)));
  },
  pages: () => forever(200, () => send('GET', `/play/kuvid?x=${Math.random()}`)),
  boards: () =>
    forever(200, () => send('GET', `/api/leaderboards/kuvid?seed=${Math.floor(1e6 * Math.random())}`)),
  async replies() {
    const answers = await challenge({ recording: idle(0) });
    return forever(20, (index) =>
      send('POST', '/api/challenges', { recording: idle(1 + index), name: randomUUID(), answers }),
    );
  },
  'large challenges': () =>
    forever(4, () => send('POST', '/api/challenges', { recording: idle(28_000), name: randomUUID() })),
  nesting() {
    const body = `{"recording":${'['.repeat(3 * MB)}${']'.repeat(3 * MB)}}`;
    return forever(4, () => send('POST', '/api/runs', body, { cookie }));
  },
  'empty objects'() {
    const body = `{"recording":[${'{},'.repeat(999_000)}{}]}`;
    return forever(4, () => send('POST', '/api/runs', body, { cookie }));
  },
};

if (process.send) {
  const flood = await FLOODS[name]();
  process.on('message', () => {}).send('Ready');
  await flood();
}
