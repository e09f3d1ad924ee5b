// KuVid on hard at 1280 × 720, played with keys: firing all the while, and sweeping from wall to wall.
import { strict as assert } from 'node:assert';
import { inBrowser, watchFrames } from './parts/browser';

await inBrowser(async (newPage) => {
  const page = await newPage();
  await page.goto('/play/kuvid?difficulty=hard&seed=5');
  await page.waitForSelector('[data-stage=webgl] canvas');
  await page.keyboard.down('ArrowUp');
  // Until the sky is full.
  await page.waitForTimeout(10_000);
  const sweep = async () => {
    for (let turn = 0; turn < 10; turn++)
      await page.keyboard.press(turn % 2 ? 'ArrowLeft' : 'ArrowRight', { delay: 3000 });
  };
  const [{ fps, ms }] = await Promise.all([watchFrames(page, 30), sweep()]);
  assert.equal(await page.getByRole('dialog').count(), 0, 'The game has ended.');
  const density = await page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  console.log(
    `KuVid on hard: ${fps.toFixed(1)} frames a second over 30 s, ${ms.toFixed(1)} ms a frame, ${density.toFixed(2)} canvas pixels to a CSS pixel`,
  );
});
