// A player with 5,000 runs and 200 saves, beside a guest with none.
import { randomUUID } from 'node:crypto';
import { games } from '@/game/registry';
import { database } from '@/lib/server/database/database';
import { median } from '../../game/bot-play';
import { midGame } from '../../server/shared-site';
import { Visitor } from '../../server/visitor';
import { inBrowser, tasksDuring } from './parts/browser';

const [RUNS, SAVES] = [5000, 200];
const ALL = Object.values(games);

async function newVeteran(site) {
  const player = await new Visitor(site).signUp('Veteran');
  const recording = midGame(60 * 180);
  for (let count = 0; count < SAVES; count++)
    await player.send('PUT', `/api/saves/${randomUUID()}`, { name: `Save ${count}`, revision: 0, recording });
  Object.assign(process.env, { DATABASE_URL: '' }, site.storage.env);
  const db = await database();
  const rows = Array.from({ length: RUNS }, (_, number) => {
    const game = ALL[number % ALL.length];
    const { changes } = game.presets[Math.floor(number / ALL.length) % game.presets.length];
    return {
      id: randomUUID(),
      account_id: player.id,
      number: number + 1,
      game: game.id,
      seed: number,
      ranked: 1,
      rules_version: game.rulesVersion,
      ticks: 9000,
      score: (number * 37) % 900,
      bytes: 2,
      recording: '{}',
      finished_at: Date.now() - 3_600_000 * (RUNS - number),
      config: JSON.stringify(game.config.parse(changes)),
    };
  });
  for (let from = 0; from < RUNS; from += 500)
    await db
      .insertInto('runs')
      .values(rows.slice(from, from + 500))
      .execute();
  await db.destroy();
  return player;
}

/** From the start of loading until a page shows a sign, as the median of seven visits. */
async function timeToShow(page, path, sign) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    await page.goto(path, { waitUntil: 'commit' });
    const time = await page.waitForFunction(
      (selector) => document.querySelector(selector) && performance.now(),
      sign,
    );
    times.push(await time.jsonValue());
    await page.waitForTimeout(500);
  }
  return median(times);
}

/** Through a poll, and ten autosaves. */
async function worstTaskInPlay(page) {
  await page.goto('/play/kuvid');
  await page.waitForSelector('[data-stage=webgl]');
  await page.waitForTimeout(3000);
  const { clock, processor } = await tasksDuring(page, () =>
    page.keyboard.press('ArrowUp', { delay: 32_000 }),
  );
  return `${processor[0].toFixed(0)} ms of processor time, ${clock[0].toFixed(0)} ms by the clock`;
}

await inBrowser(async (newPage, site) => {
  const player = await newVeteran(site);
  const page = await newPage();
  await page
    .context()
    .addCookies([...player.cookies].map(([name, value]) => ({ name, value, url: site.url })));
  let took;
  const { clock, processor } = await tasksDuring(page, async () => {
    await page.goto('/profile');
    took = await page.waitForFunction(
      ([runs, saves]) =>
        document.querySelector(`[aria-label="Games finished: ${runs}"]`) &&
        document.querySelector('[aria-label="Saved games"] > :last-child')?.textContent ===
          `Show all ${saves}` &&
        performance.now(),
      [RUNS, SAVES],
    );
  });
  const busy = processor.reduce((sum, each) => sum + each);
  console.log(
    `First sync: ${((await took.jsonValue()) / 1000).toFixed(1)} s, ${(busy / 1000).toFixed(1)} s of it on the main thread; the longest task ${clock[0].toFixed(0)} ms`,
  );

  const figures = [];
  for (const each of [page, await newPage()]) {
    const isGuest = each !== page;
    const front = await timeToShow(
      each,
      '/',
      isGuest ? '[data-stage] use' : 'body:has([data-stage] use) a[href*="save="]',
    );
    const profile = await timeToShow(
      each,
      '/profile',
      'body:has([aria-label^="Games finished"]) [aria-label=Saves] :is(li, .empty)',
    );
    figures.push({ front, profile });
    console.log(
      `${isGuest ? 'A guest' : 'The veteran'}: front page ${front.toFixed(0)} ms, profile ${profile.toFixed(0)} ms; the worst task in play ${await worstTaskInPlay(each)}`,
    );
    await each.close();
  }
  const [veteran, guest] = figures;
  console.log(
    `Ratios: front page ${(veteran.front / guest.front).toFixed(2)}, profile ${(veteran.profile / guest.profile).toFixed(2)}`,
  );
});
