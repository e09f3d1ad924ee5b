// A first visit on a slow phone, until the first shot, beside an empty Phaser scene's first frame.
import { strict as assert } from 'node:assert';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { brotliCompressSync } from 'node:zlib';
import { median } from '../../game/bot-play';
import { bundleOf, inBrowser, installPeers, slowDown } from './parts/browser';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
/** Each game's key, and what shows that it has fired. */
const SHOTS = {
  kuvid: ['ArrowUp', '[aria-label$="atoms: 99"]'],
  // A short flight can fall between two frames, so its points count too.
  outbreak: [
    'Space',
    '[data-stage] use[href*="streak"], [aria-label^="Score: "]:not([aria-label="Score: 0"])',
  ],
};

installPeers();
const phaser = brotliCompressSync(bundleOf('peers/phaser.js'));
const peer = createServer(({ url }, response) =>
  url === '/scene.js'
    ? response.writeHead(200, { 'content-encoding': 'br', 'content-type': 'text/javascript' }).end(phaser)
    : response.end('<!doctype html><body><script src="scene.js"></script><script>scene.start(0)</script>'),
).listen(0, '127.0.0.1');
await once(peer, 'listening');

async function visit(page, url, [key, sign], slowdown) {
  const tools = await slowDown(page, slowdown);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', LINK);
  let bytes = 0;
  tools.on('Network.dataReceived', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await page.addInitScript((selector) => {
    window.seenAt = new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector)
          ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  }, sign);
  await page.goto(url, { waitUntil: 'commit' });
  let result;
  const seen = page.evaluate('seenAt').then((ms) => (result = { ms, bytes }));
  for (const end = Date.now() + 20_000; key && !result; await page.keyboard.press(key, { delay: 60 }))
    assert(Date.now() < end, `No shot was seen at ${url}.`);
  await seen;
  await page.close();
  return result;
}

async function compare(newPage, slowdown) {
  const visits = {
    Phaser: [`http://127.0.0.1:${peer.address().port}`, [undefined, 'canvas[data-drawn]']],
    ...Object.fromEntries(Object.entries(SHOTS).map(([id, shot]) => [id, [`/play/${id}`, shot]])),
  };
  const results = Object.keys(visits).map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, [url, shot]] of Object.values(visits).entries())
      results[index].push(await visit(await newPage({ serviceWorkers: 'allow' }), url, shot, slowdown));
  const middle = (index, key) => median(results[index].map((each) => each[key]));
  for (const [index, name] of Object.keys(visits).entries())
    console.log(
      `${name}: ${middle(index, 'ms').toFixed(0)} ms, ${(middle(index, 'ms') / middle(0, 'ms')).toFixed(2)} of Phaser's; ${(middle(index, 'bytes') / 1000).toFixed(0)} kB`,
    );
}

await inBrowser(async (newPage) => {
  for (const slowdown of [1, 4]) {
    console.log(`With the processor at 1/${slowdown} of its speed:`);
    await compare(newPage, slowdown);
  }
});
peer.close();
