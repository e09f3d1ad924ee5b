import { test as base, expect } from '@playwright/test';

export { expect };

/** Collects a context's console errors, uncaught errors and requests to other origins. */
export function watch(context, origin, faults) {
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    const url = request.url();
    if (/^(http|ws)/.test(url) && !url.startsWith(origin)) faults.push(`request to ${url}`);
  });
}

export const test = base.extend({
  /** What a test expects the console to report. Anything else fails it. */
  allowedFaults: [/^$/, { option: true }],
  faults: [
    async ({ context, baseURL, allowedFaults }, run) => {
      const faults = [];
      watch(context, baseURL, faults);
      await run(faults);
      expect(faults.filter((fault) => !allowedFaults.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Sigma only, large and thick, so that a shooter that stands still catches and collects. */
export const SIGMA_RAIN = new URLSearchParams({
  ...Object.fromEntries(
    ['alpha', 'beta', 'gamma'].flatMap((element) =>
      ['Atoms', 'Molecules', 'Blockers', 'Powerups'].map((kind) => [element + kind, '0']),
    ),
  ),
  ...{ sigmaBlockers: '0', sigmaPowerups: '100', unit: '25', difficulty: 'hard', pace: '150', seed: '11' },
}).toString();

export const named = (page, role, name) => page.getByRole(role, { name, exact: typeof name === 'string' });
export const button = (page, name) => named(page, 'button', name);
export const dialog = (page, name) => named(page, 'dialog', name);

/** A figure from the HUD, even while a dialog covers it. */
export async function figure(page, label) {
  const name = await page.locator(`[aria-label^="${label}: "]`).first().getAttribute('aria-label');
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
  await page.keyboard.press('KeyS');
  const download = page.waitForEvent('download');
  await button(page, 'Download a file').click();
  const chunks = await (await (await download).createReadStream()).toArray();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
  return JSON.parse(Buffer.concat(chunks).toString());
}
