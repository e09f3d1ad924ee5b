import { chromium } from '@playwright/test';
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
  const site = await startSite(storage.env, { command });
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
