import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { launchOptions } from '../../../e2e/chromium.js';
import { freshStorage, startSite } from '../../../server/site';

/** WebGL is in software with both. With no GPU, the main thread also copies each frame out of the canvas. */
export const COMPOSITING = {
  'no GPU': '--use-angle=swiftshader-webgl',
  'emulated GPU': '--use-angle=swiftshader',
};

/** Gives `work` a way to open pages of the production build in Chromium, and the site. */
export async function inBrowser(work, { compositing = COMPOSITING['no GPU'], command = undefined } = {}) {
  const storage = await freshStorage();
  const site = Object.assign(await startSite(storage.env, { command }), { storage });
  const browser = await chromium.launch(launchOptions(compositing));
  const usual = { baseURL: site.url, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' };
  const newPage = async (options = {}) => {
    const page = await browser.newPage({ ...usual, ...options });
    // tsx wraps named functions in this, and that goes with them into the page.
    await page.addInitScript('window.__name = (named) => named');
    return page;
  };
  try {
    await work(newPage, site);
  } finally {
    await browser.close();
    await site.stop().then(storage.remove);
  }
}

/** Frames a second, and the main thread's processor time for each. */
export async function watchFrames(page, seconds) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busy();
  const frames = await page.evaluate(async (length) => {
    const end = (await new Promise(requestAnimationFrame)) + 1000 * length;
    let count = 1;
    while ((await new Promise(requestAnimationFrame)) < end) count++;
    return count;
  }, seconds);
  return { fps: frames / seconds, ms: (1000 * ((await busy()) - before)) / frames };
}

/** As on a slow phone. Gives the page's tools. */
export async function slowDown(page, rate = 4) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate });
  return tools;
}

/** The lengths in ms of the main thread's tasks during `work`, longest first: by the clock, and in processor time. */
export async function tasksDuring(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && mains.includes(threadOf(event)));
  const lengths = (key) => tasks.map((task) => (task[key] ?? 0) / 1000).sort((a, b) => b - a);
  return { clock: lengths('dur'), processor: lengths('tdur') };
}

/** Installs Phaser and PixiJS in a folder of their own. */
export function installPeers() {
  execSync('npm ci --ignore-scripts --silent', { cwd: join(import.meta.dirname, '../peers') });
}

export function bundleOf(entry) {
  return buildSync({
    entryPoints: [join(import.meta.dirname, '..', entry)],
    bundle: true,
    minify: true,
    write: false,
    globalName: 'scene',
    jsx: 'automatic',
    define: { 'process.env.RELEASE_ID': '"benchmark"' },
  }).outputFiles[0].text;
}
