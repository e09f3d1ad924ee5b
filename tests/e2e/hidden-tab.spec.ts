// Playwright keeps every page visible while it is connected. So this starts the whole Chromium, and lets go of it for a while.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { chromium } from '@playwright/test';
import { GRACE_MS } from '@/lib/formats/rooms';
import { Guest, makeRoom, until } from '../server/room-client';
import { freePort } from '../server/site';
import { findProgram } from './chromium';
import { expect, started, test, withoutWebGl } from './player';

async function startChromium(folder) {
  const port = await freePort();
  const flags = [
    '--headless',
    '--no-first-run',
    'about:blank',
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
  return { child, address };
}

test('a racer whose tab is hidden plays on in silence, and does not forfeit', async ({ baseURL }) => {
  test.slow();
  const folder = mkdtempSync(`${tmpdir()}/kuvid-`);
  const { child, address } = await startChromium(folder);
  const site = { url: baseURL };
  const code = await makeRoom(site, { game: 'kuvid', config: { seconds: 40, difficulty: 'easy' } });
  const host = await Guest.enter(site, code);
  try {
    const browser = await chromium.connectOverCDP(address);
    const [page] = browser.contexts()[0].pages();
    await withoutWebGl(page);
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      window.sounds = { shown: 0, hidden: 0 };
      document.addEventListener('visibilitychange', () => (window.changes ??= []).push(performance.now()));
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
    await browser.close();
    await fetch(`${address}/json/new?about:blank`, { method: 'PUT' });

    const { entrants } = await playing;
    expect(entrants.map(({ forfeit }) => forfeit)).toEqual([undefined, undefined]);
    const tabs = (await chromium.connectOverCDP(address)).contexts()[0].pages();
    const tab = tabs.find((each) => each.url().includes(code));
    const [hiddenAt, shownAt = Infinity] = await tab.evaluate('changes');
    expect(shownAt - hiddenAt).toBeGreaterThan(GRACE_MS);
    const { shown, hidden } = await tab.evaluate('sounds');
    expect([shown > 0, hidden]).toEqual([true, 0]);
  } finally {
    host.close();
    child.kill();
    await once(child, 'exit');
    // The browser's helpers may still be writing to it.
    await expect(() => rmSync(folder, { recursive: true })).toPass();
  }
});
