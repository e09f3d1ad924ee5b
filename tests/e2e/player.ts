import { randomInt, randomUUID } from 'node:crypto';
import { test as base, expect } from '@playwright/test';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { botPlay } from '../game/bot-play';
import { PASSWORD } from '../server/visitor';

export { expect };

/** Collects a context's console errors, uncaught errors, policy violations and requests to other origins. */
async function watch(context, origin, faults) {
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ blockedURI }) => console.error(`blocked ${blockedURI}`)),
  );
  context.on('console', (message) => {
    // Chromium logs each refusal and each request made offline. Tests look at what the page makes of them.
    const isNetwork = /ERR_INTERNET_DISCONNECTED|status of 409/.test(message.text());
    if (message.type() === 'error' && !isNetwork) faults.push(message.text());
  });
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    const url = request.url();
    if (/^(http|ws)/.test(url) && !url.startsWith(origin)) faults.push(`request to ${url}`);
  });
}

/** As on a slow screen. The games keep real time, and a page leaves the processor to the other tests. */
function limitFrames(rate) {
  const waiting = new Map();
  const nextFrame = requestAnimationFrame.bind(window);
  let [count, isAsked, lastAt] = [0, false, 0];
  const run = (now) => {
    [isAsked, lastAt] = [false, now];
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
  const later = setTimeout.bind(window);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!isAsked) later(() => nextFrame(run), lastAt + 1000 / rate - 12 - performance.now());
    isAsked = true;
    waiting.set(++count, callback);
    return count;
  };
}

export async function withoutWebGl(pageOrContext) {
  await pageOrContext.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));
}

export const test = base.extend({
  /** Frames a second, or null for as many as the browser gives. */
  frameRate: [15, { option: true }],
  /** Software WebGL takes most of a core, so tests that are not about play turn it off, and get the SVG stage. */
  hasWebGl: [true, { option: true }],
  /** What a test expects the console to report. Anything else fails it. */
  allowedFaults: [/^$/, { option: true }],
  faults: [
    async ({ context, baseURL, allowedFaults, frameRate, hasWebGl }, run) => {
      if (!hasWebGl) await withoutWebGl(context);
      const faults = [];
      await watch(context, baseURL, faults);
      if (frameRate) await context.addInitScript(limitFrames, frameRate);
      await run(faults);
      expect(faults.filter((fault) => !allowedFaults.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
  /** Another browser, with storage and cookies of its own. */
  otherPage: async ({ newPage }, run) => run(await newPage()),
  /** Opens any number of those. */
  newPage: async ({ browser, baseURL, faults, frameRate, hasWebGl }, run) => {
    const contexts = [];
    await run(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      if (!hasWebGl) await withoutWebGl(context);
      await watch(context, baseURL, faults);
      if (frameRate) await context.addInitScript(limitFrames, frameRate);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Sigma only, large and thick, so that a shooter that stands still catches and collects. */
export const SIGMA_RAIN = new URLSearchParams({
  ...Object.fromEntries(
    ['alpha', 'beta', 'gamma'].flatMap((element) =>
      ['Atoms', 'Molecules', 'Blockers', 'Powerups'].map((kind) => [element + kind, '0']),
    ),
  ),
  sigmaBlockers: '0',
  sigmaPowerups: '100',
  unit: '25',
  difficulty: 'hard',
  pace: '150',
  seed: '715',
}).toString();

export const named = (page, role, name) => page.getByRole(role, { name, exact: typeof name === 'string' });
export const button = (page, name) => named(page, 'button', name);
export const dialog = (page, name) => named(page, 'dialog', name);

/** A figure from the HUD, even while a dialog covers it. */
export async function figure(page, label) {
  const name = await page
    .locator(`[aria-label^="${label}: "], .hud-button > .sr-only:text-matches("^${label}: ")`)
    .first()
    .evaluate((each) => each.ariaLabel ?? each.textContent);
  const [, minutes = 0, rest] = /: (?:(\d+):)?([\d.]+)/.exec(name);
  return minutes * 60 + Number(rest);
}

/** Waits until the game's clock is running. */
export async function started(page) {
  const before = await figure(page, 'Time left');
  await expect.poll(() => figure(page, 'Time left'), { intervals: [50] }).toBeLessThan(before);
}

export async function play(page, query = '') {
  await page.goto(`/play/kuvid?${query}`);
  await started(page);
}

export async function pause(page) {
  await page.keyboard.press('KeyP');
  await expect(dialog(page, 'Paused')).toBeVisible();
}

/** From the pause menu. */
export async function saveAs(page, name) {
  await page.keyboard.press('KeyS');
  await page.getByLabel('Name of the save').fill(name);
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Paused')).toBeVisible();
}

/** The paused game's recording, by way of its download button. */
export async function downloadRecording(page) {
  await button(page, /^Save\b/).click();
  const download = page.waitForEvent('download');
  await button(page, 'Download a file').click();
  const chunks = await (await (await download).createReadStream()).toArray();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
  return JSON.parse(Buffer.concat(chunks).toString());
}

export async function signUp(page, name = `Player ${randomUUID().slice(0, 8)}`, atCode = undefined) {
  await page.goto('/sign-in');
  await button(page, 'Create an account').click();
  await expect(button(page, 'Create account')).toBeVisible();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await atCode?.(button(page, 'I have kept it'));
  await button(page, 'I have kept it').click();
  await expect(named(page, 'link', `Profile: ${name}`)).toBeVisible();
  return name;
}

export async function signIn(page, name) {
  await page.goto('/sign-in');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expect(named(page, 'link', /^Profile: /)).toBeVisible();
}

/** Imports a save as "late", and opens it, paused. */
export async function importSave(page, recording) {
  await page.goto(`/build/${recording.game}`);
  await button(page, 'Saved games').click();
  const file = {
    name: 'late.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(recording)),
  };
  await page.getByLabel('Save file').setInputFiles(file);
  await button(page, /^late/).first().click();
  await expect(dialog(page, 'Paused')).toBeVisible();
}

/** A bot's game that has half a second to go. */
export const lateSave = (game, changes, seed) =>
  toRecording(botPlay(game, changes, seed, { until: botPlay(game, changes, seed).ticks - 30 }));

export const importLateSave = (page, changes, game = games.kuvid, seed = randomInt(1e9)) =>
  importSave(page, lateSave(game, changes, seed));

/** Plays such a game to its results. */
export async function importRun(page, changes, game = games.kuvid) {
  await importLateSave(page, changes, game);
  await button(page, 'Resume').click();
  await expect(dialog(page, 'Results')).toBeVisible();
}
