// Outbreak's fullest board with no GPU, and its first act played by one thumb on a phone.
import { strict as assert } from 'node:assert';
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { createBot } from '@/game/outbreak/bot/bot';
import { SKILLS } from '@/game/outbreak/bot/skills';
import { outbreak } from '@/game/outbreak/definition';
import { oneThumb, playWave } from '../../e2e/outbreak-player';
import { withoutWebGl } from '@/tests/e2e/player';
import { figure } from '../../e2e/player';
import { Visitor } from '../../server/visitor';
import { inBrowser, watchFrames } from './parts/browser';
import { mostFlashes } from './parts/flashes';

const SECONDS = 10;

/** Of a novice's tries at each level and its runs at the top threat, the ten seconds with the most on the field. */
function fullestBoard() {
  let best = { crowd: 0 };
  const levels = outbreak.campaign.map((_, index) => ({ level: index + 1 }));
  for (const [seed, changes] of [...levels, ...Array(10).fill({ threat: 5 })].entries()) {
    const played = startPlaythrough(outbreak, outbreak.config.parse(changes), seed);
    const bot = createBot(seed, SKILLS.novice);
    const crowds = [];
    while (!isOver(played)) {
      advance(played, bot(played.state));
      if (played.ticks % 60 === 0) crowds.push(played.state.molecules.filter(({ y }) => y > 0).length);
    }
    for (let second = 2; second + SECONDS < crowds.length; second++) {
      const crowd = crowds.slice(second, second + SECONDS).reduce((sum, each) => sum + each) / SECONDS;
      if (crowd > best.crowd) best = { crowd, second, played };
    }
  }
  return best;
}

const { crowd, second, played } = fullestBoard();
await inBrowser(async (newPage, site) => {
  const player = await new Visitor(site).signUp('Bot');
  const { body } = await player.send('POST', '/api/runs', { recording: toRecording(played) });
  const watch = async (options, measure) => {
    const page = await newPage(options);
    await page.goto(`/replay/${body.id}`);
    await page.waitForSelector('[data-stage=webgl] canvas');
    await page.getByLabel('Position').fill(String(second - 2));
    await page.waitForTimeout(2000);
    return measure(page).finally(() => page.close());
  };
  const { fps, ms } = await watch({}, (page) => watchFrames(page, SECONDS));
  console.log(
    `Outbreak's fullest board (${crowd.toFixed(0)} molecules): ${fps.toFixed(1)} frames a second, ${ms.toFixed(1)} ms a frame`,
  );
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const flashes = await watch({ reducedMotion }, (page) => mostFlashes(page, 2 * SECONDS));
    console.log(`  With motion set to ${reducedMotion}: at most ${flashes} flashes in a second`);
    assert(flashes <= 3);
  }

  const page = await newPage({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  await withoutWebGl(page);
  await page.goto('/play/outbreak?acts=1&seed=2&rules=2');
  await page.locator('[data-stage] use[href^="#outbreak-aura"]').first().waitFor();
  const thumb = await oneThumb(page);
  for (await playWave(page, thumb); !(await page.getByRole('dialog').count()); await playWave(page, thumb)) {
    await page.waitForTimeout(700);
    await page.locator('[data-action=pick-0]').tap();
    await page.locator('[data-action=pick-0]').waitFor({ state: 'detached' });
  }
  const verdict = await page.getByRole('dialog').locator('p').nth(1).textContent();
  console.log(`The first act with one thumb: ${verdict}, with ${await figure(page, 'Score')} points`);
  assert.match(verdict, /The ship is down/);
});
