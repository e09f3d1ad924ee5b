// Playwright keeps its own pages visible and their timers running. So this starts the whole Chromium, as a player has it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { chromium } from '@playwright/test';
import { Guest, makeRoom, until } from '../server/room-client';
import { freePort } from '../server/site';
import { findProgram } from './chromium';
import { withoutWebGl } from './outbreak-player';
import { expect, started, test } from './player';

async function startChromium(folder) {
  const port = await freePort();
  const flags = [
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--remote-debugging-port=${port}`,
    `--user-data-dir=${folder}`,
    // A hidden tab's timers run once a minute from its second second on, and not from its second minute.
    '--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const child = spawn(
    findProgram('WHOLE_CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    flags,
    { stdio: 'ignore' },
  );
  const address = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${address}/json/version`).catch(() => false));
  return { child, browser: await chromium.connectOverCDP(address, { noDefaults: true }) };
}

test('a racer whose tab is hidden plays on in silence, and does not forfeit', async ({ baseURL }) => {
  test.slow();
  const folder = mkdtempSync(`${tmpdir()}/kuvid-`);
  const { child, browser } = await startChromium(folder);
  const site = { url: baseURL };
  const code = await makeRoom(site, { game: 'kuvid', config: { seconds: 40, difficulty: 'easy' } });
  const host = await Guest.enter(site, code);
  try {
    const [context] = browser.contexts();
    const page = await context.newPage();
    await withoutWebGl(page);
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      window.sounds = { shown: 0, hidden: 0 };
      AudioScheduledSourceNode.prototype.start = function (...given) {
        sounds[document.hidden ? 'hidden' : 'shown']++;
        return start.apply(this, given);
      };
    });
    await page.goto(`${baseURL}/room/${code}`);
    await page.getByLabel('Nickname').click();
    await host.send({ type: 'start' });
    const playing = host.play();
    await started(page);
    await (await context.newPage()).bringToFront();
    await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);

    const { entrants } = await playing;
    expect(entrants.map(({ forfeit }) => forfeit)).toEqual([undefined, undefined]);
    const { shown, hidden } = await page.evaluate('sounds');
    expect([shown > 0, hidden]).toEqual([true, 0]);
  } finally {
    host.close();
    child.kill();
    await once(child, 'exit');
    // The browser's helpers may still be writing to it.
    await expect(() => rmSync(folder, { recursive: true })).toPass();
  }
});
