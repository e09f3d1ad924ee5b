// Each game's busiest minute, with no GPU and the processor slowed four times. GAMES and SECONDS narrow it.
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { button, importSave } from '../../e2e/player';
import { botPlay } from '../../game/bot-play';
import { Visitor } from '../../server/visitor';
import { inBrowser, slowDown, watchFrames } from './parts/browser';

const SECONDS = Number(process.env.SECONDS ?? 60);
const PHONE = { viewport: { width: 390, height: 720 } };
const KEYS = {
  kuvid: 'ArrowUp',
  outbreak: 'Space',
  recoil: 'ArrowUp',
  boxes: 'KeyZ',
  island: 'KeyA',
  banana: 'ArrowLeft',
};
const CHANGES = { kuvid: { difficulty: 'hard' }, recoil: { health: 10 } };

/** Of a bot's five games, the stretch with the most events. */
function busiest(game) {
  const stretches = [1, 2, 3, 4, 5].flatMap((seed) => {
    const counts = [];
    let ticks = 0;
    const played = botPlay(game, CHANGES[game.id] ?? {}, seed, {
      onTick: () => (counts[Math.floor(++ticks / TICKS_PER_SECOND)] ??= 0),
      onEvent: () => counts[Math.floor(ticks / TICKS_PER_SECOND)]++,
    });
    return counts.slice(0, -SECONDS - 1).map((_, second) => ({
      seed,
      played,
      second,
      events: counts.slice(second, second + SECONDS).reduce((sum, count) => sum + (count || 0), 0),
    }));
  });
  return stretches.sort((a, b) => b.events - a.events)[0];
}

async function settle(page) {
  await page
    .locator('[data-stage=webgl]')
    .first()
    .waitFor({ timeout: 4000 })
    .catch(() => {});
  await page.waitForTimeout(1000);
}

/** The machine's own limit: a canvas that is only cleared. */
async function watchBlank(page, size) {
  await page.goto('about:blank');
  await slowDown(page);
  await page.evaluate(({ width, height, clientWidth, clientHeight }) => {
    const canvas = document.body.appendChild(
      Object.assign(document.createElement('canvas'), { width, height }),
    );
    Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    const clear = (now) => (
      gl.clearColor(0, 0, (now / 1000) % 1, 1),
      gl.clear(gl.COLOR_BUFFER_BIT),
      requestAnimationFrame(clear)
    );
    clear(0);
  }, size);
  return (await watchFrames(page, 3)).fps.toFixed(0);
}

async function watchReplay(page, id, second) {
  await page.goto(`/replay/${id}?t=${Math.max(0, second - 10)}`);
  await button(page, 'Pause').waitFor();
  await settle(page);
  await slowDown(page);
  // The stage takes this long to find its resolution.
  await page.waitForTimeout(5000);
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  });
  const { fps } = await watchFrames(page, SECONDS);
  const tasks = await page.evaluate(() => window.tasks.map(({ duration }) => duration));
  const size = await page.evaluate(() => {
    const { width, height, clientWidth, clientHeight } = document.querySelector('[data-stage] canvas') ?? {};
    return width && { width, height, clientWidth, clientHeight };
  });
  const blank = size
    ? ` (a blank canvas of its ${size.width} × ${size.height} pixels: ${await watchBlank(page, size)})`
    : '';
  return `${fps.toFixed(0)} frames a second${blank}; ${tasks.length} tasks over 50 ms${tasks.length ? `, the longest ${Math.max(...tasks)}` : ''}`;
}

/** From a real key going down until the frame that follows it has been drawn. Nothing, if the game ends too soon. */
async function pressKeys(page, recording) {
  await importSave(page, recording);
  await settle(page);
  await button(page, 'Resume').click();
  await slowDown(page);
  await page.waitForTimeout(4000);
  await page.evaluate(() => {
    window.waits = [];
    const afterFrame = (note) =>
      requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
    addEventListener('keydown', ({ timeStamp }) =>
      afterFrame(() => window.waits.push(performance.now() - timeStamp)),
    );
  });
  for (let count = 0; count < 60 && !(await page.locator('[role=dialog]').count()); count++) {
    await page.keyboard.press(KEYS[recording.game], { delay: 70 });
    await page.waitForTimeout(70);
  }
  const waits = (await page.evaluate('waits')).sort((a, b) => a - b);
  if (waits.length < 20) return undefined;
  return `${waits[Math.ceil(0.95 * waits.length) - 1].toFixed(0)} ms from a key to its frame, at the 95th percentile of ${waits.length}`;
}

await inBrowser(async (newPage, site) => {
  const player = await new Visitor(site).signUp('Bot');
  for (const id of process.env.GAMES?.split(' ') ?? Object.keys(games)) {
    const { seed, played, second } = busiest(games[id]);
    const { body } = await player.send('POST', '/api/runs', { recording: toRecording(played) });
    const onPhone = async (measure) => {
      const page = await newPage(PHONE);
      return measure(page).finally(() => page.close());
    };
    const frames = await onPhone((page) => watchReplay(page, body.id, second));
    let keys;
    // No one steers meanwhile, so a moment that is too deadly gives way to an earlier one.
    for (let at = second + SECONDS / 2; !keys; at -= 30) {
      const until = TICKS_PER_SECOND * Math.floor(at);
      const save = toRecording(botPlay(games[id], CHANGES[id] ?? {}, seed, { until }));
      keys = await onPhone((page) => pressKeys(page, save));
    }
    console.log(`${games[id].title}: ${frames}; ${keys}`);
  }
});
