import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { catalogue } from '@/components/games/registry';
import { games } from '@/game/registry';
import { LEAST_GAP } from '@/lib/client/audio/synth';
import { launchOptions } from '../../e2e/chromium.js';
import { botPlay } from '../../game/bot-play';

const SECONDS = 5;
/** −46 dB. */
const AUDIBLE = 0.005;

let browser;
let page;
beforeAll(async () => {
  browser = await chromium.launch(launchOptions());
  page = await browser.newPage();
  const { outputFiles } = buildSync({
    entryPoints: ['tests/site/engines/render-sound.ts'],
    bundle: true,
    write: false,
    globalName: 'sound',
  });
  await page.addScriptTag({ content: outputFiles[0].text });
});
afterAll(() => browser.close());

const peaksOf = (piece) => page.evaluate((each) => window.sound.peaksOf(each), piece);

describe.each(Object.values(games))('$title', async (game) => {
  const { soundOf, tune, tuneOf } = await catalogue.loadView(game.id);
  /** What a bot's game plays, as `playSound` thins it out. */
  const heard = [];
  const lastAt = {};
  let time = 0;
  const { state } = botPlay(game, {}, 3, {
    onTick: () => (time += 1 / 60),
    onEvent(event) {
      const sound = soundOf(event);
      if (!sound || time - (lastAt[event.type] ?? -1) < LEAST_GAP) return;
      lastAt[event.type] = time;
      heard.push({ time, sound, type: event.type });
    },
  });
  const music = tuneOf?.(state) ?? tune;

  test('its tune and each of its sounds can be heard', async () => {
    expect(Math.min(...(await peaksOf({ seconds: SECONDS, tune: music })))).toBeGreaterThan(AUDIBLE);
    for (const [type, sound] of new Map(heard.map((each) => [each.type, each.sound])))
      expect(Math.max(...(await peaksOf({ seconds: 2, sounds: [[0.3, sound]] }))), type).toBeGreaterThan(
        AUDIBLE,
      );
  });

  test('its loudest five seconds do not clip, at full volume and with music', async () => {
    const spans = Array.from({ length: time }, (_, from) =>
      heard
        .filter((each) => each.time >= from && each.time < from + SECONDS)
        .map((each) => [each.time - from, each.sound]),
    );
    const loudness = (span) => span.flatMap(([, sound]) => sound).reduce((sum, { level }) => sum + level, 0);
    const [sounds] = spans.sort((a, b) => loudness(b) - loudness(a));
    expect(Math.max(...(await peaksOf({ seconds: SECONDS, sounds, tune: music })))).toBeLessThan(1);
  });
});
