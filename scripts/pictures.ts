// Makes the README's film, the icons and the cards that links unfurl with, by watching the bot in the production build.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { toRecording } from '../game/engine/playthrough';
import { games } from '../game/registry';
import { launchOptions } from '../tests/e2e/chromium.js';
import { botPlay } from '../tests/game/bot-play';
import { freshStorage, startSite } from '../tests/server/site';
import { Visitor } from '../tests/server/visitor';

/** A lively moment of each game. */
const SCENES = {
  kuvid: { changes: { difficulty: 'hard', seconds: 90, pace: 130 }, seed: 5, second: 21 },
  outbreak: { changes: { acts: 1 }, seed: 4, second: 0 },
  banana: { changes: { standing: 7 }, seed: 3, second: 128 },
  island: { changes: { rivals: 3 }, seed: 5, second: 24 },
  recoil: {
    changes: { headStart: 200, seconds: 40, northEast: 'laser', southWest: 'cannon' },
    seed: 4,
    second: 11,
  },
  boxes: { changes: { mode: 'standard', bases: 5, killLimit: 150 }, seed: 3, second: 34 },
};
const FILM = { seconds: 6, frameMs: 70, width: 800 };

const storage = await freshStorage();
const site = await startSite(storage.env);
const browser = await chromium.launch(launchOptions());

async function watch(run: string, second: number, width: number, height: number) {
  const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: 'block' });
  await page.goto(`${site.url}/replay/${run}`);
  await page.getByLabel('Position').fill(String(second));
  await page.addStyleTag({ content: 'main > :last-child { display: none }' });
  await page.waitForTimeout(2000);
  return page;
}

async function film(page, path: string) {
  const camera = await page.context().newCDPSession(page);
  const shots = [];
  camera.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    shots.push({ at: metadata.timestamp * 1000, picture: Buffer.from(data, 'base64') });
    camera.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await camera.send('Page.startScreencast', { quality: 100, maxWidth: FILM.width, format: 'jpeg' });
  await page.waitForTimeout(FILM.seconds * 1000);
  await page.close();
  const frames = Array.from(
    { length: (FILM.seconds * 1000) / FILM.frameMs },
    (_, index) => shots.findLast(({ at }) => at <= shots[0].at + index * FILM.frameMs).picture,
  );
  const delay = frames.map(() => FILM.frameMs);
  await sharp(frames, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 12 })
    .toFile(path);
}

try {
  // With a margin, since launchers cut icons to a shape of their own.
  const icon = readFileSync('app/icon.svg', 'utf8')
    .replace(/<rect[^>]*>/, '')
    .replace('0 0 64 64', '-8 -8 80 80');
  for (const size of [192, 512]) {
    await sharp(Buffer.from(icon))
      .resize(size)
      .flatten({ background: '#070818' })
      .toFile(`public/icons/${size}.png`);
  }
  const bot = await new Visitor(site).signUp('Bot');
  for (const [id, { changes, seed, second }] of Object.entries(SCENES)) {
    if (process.argv[2] && process.argv[2] !== id) continue;
    const { body } = await bot.send('POST', '/api/runs', {
      recording: toRecording(botPlay(games[id], changes, seed)),
    });
    const page = await watch(body.id, second, 1200, 630);
    await page.screenshot({ path: `public/cards/${id}.jpg`, quality: 85 });
    await page.close();
    if (id === 'outbreak') await film(await watch(body.id, second, 1200, 675), 'docs/pictures/play.gif');
  }
} finally {
  await browser.close();
  await site.stop();
  await storage.remove();
}
