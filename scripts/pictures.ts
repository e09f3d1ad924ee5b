// Makes the pictures in docs/ and the cards that links unfurl with, by watching the bot in the production build.
import { chromium } from '@playwright/test';
import { toRecording } from '../game/engine/playthrough';
import { games } from '../game/registry';
import { launchOptions } from '../tests/e2e/chromium.js';
import { botPlay } from '../tests/game/bot-play';
import { freshStorage, startSite } from '../tests/server/site';
import { Visitor } from '../tests/server/visitor';

/** A lively moment of each game. */
const SCENES = { kuvid: { changes: { difficulty: 'hard', seconds: 90, pace: 130 }, seed: 5, second: 21 } };

const storage = await freshStorage();
const site = await startSite(storage.env);
const browser = await chromium.launch(launchOptions());

async function watch(run: string, second: number, width: number, height: number) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(`${site.url}/replay/${run}`);
  await page.getByLabel('Position').fill(String(second));
  await page.addStyleTag({ content: 'main > :last-child { display: none }' });
  await page.waitForTimeout(2000);
  return page;
}

try {
  const bot = await new Visitor(site).signUp('Bot');
  for (const [id, { changes, seed, second }] of Object.entries(SCENES)) {
    const { body } = await bot.send('POST', '/api/runs', {
      recording: toRecording(botPlay(games[id], changes, seed)),
    });
    const page = await watch(body.id, second, 1200, 630);
    await page.screenshot({ path: `public/cards/${id}.jpg`, quality: 85 });
    await page.close();
  }
} finally {
  await browser.close();
  await site.stop();
  await storage.remove();
}
