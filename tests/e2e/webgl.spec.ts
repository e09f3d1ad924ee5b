import { button, expect, figure, named, play, started, test } from './player';
import { playWholeGame } from './whole-game';

test.use({ reducedMotion: 'no-preference', frameRate: 30 });

test('a whole game with WebGL', ({ page }) => playWholeGame(page, 'webgl'));

test('Outbreak is played with WebGL, from the first shot to its results', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await page.goto('/play/outbreak?level=1');
  const stage = page.locator('[data-stage=webgl]');
  await stage.waitFor();
  const before = await stage.screenshot();
  const { x, y, width, height } = await stage.boundingBox();
  // The lowest molecule of each of its three lattices is blue, and bonded all the way to the anchor.
  for (let turn = 0; !(await page.getByRole('dialog').count()); turn++) {
    await page.mouse.click(x + width * [0.5, 0.14, 0.86][turn % 3], y + 0.52 * height);
    await page.waitForTimeout(800);
  }
  expect(await figure(page, 'Score')).toBeGreaterThan(0);
  expect((await stage.screenshot()).equals(before)).toBe(false);
});

test('the same game goes on in SVG when the context is lost', async ({ page }) => {
  await play(page);
  await page.keyboard.press('Digit1');
  await page
    .locator('[data-stage=webgl] canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await expect(page.locator('[data-stage=svg] use[href="#kuvid-hull"]')).toBeVisible();
  await started(page);
  expect(await figure(page, 'Eta shield')).toBe(19);
});

test('React commits nothing to the page in a frame in which no HUD value changed', async ({ page }) => {
  await page.addInitScript(() => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      // The scene has a root of its own, which commits when something appears or leaves.
      onCommitFiberRoot: (_, root) => (window.commits += root.containerInfo instanceof Node),
    };
  });
  // Automatic graphics commit as they change the canvas's size.
  await page.goto('/build/kuvid');
  await button(page, 'Settings').click();
  await named(page, 'radio', /^Fast/).check();
  await page.keyboard.press('Escape');
  await named(page, 'link', 'Play').click();
  await page.locator('[data-stage=webgl]').waitFor();
  await started(page);
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ArrowLeft');
  const frames = await page.evaluate(async () => {
    const look = async () => {
      await new Promise(requestAnimationFrame);
      const names = [...document.querySelectorAll('main [aria-label]')].map(
        (each) => each.ariaLabel + each.ariaValueNow,
      );
      return { commits: window.commits, hud: names.join() + document.querySelector('main').textContent };
    };
    const seen = [];
    for (let last = await look(); seen.length < 300;) {
      const now = await look();
      seen.push({ committed: now.commits > last.commits, changed: now.hud !== last.hud });
      last = now;
    }
    return seen;
  });
  expect(frames.filter(({ committed, changed }) => committed && !changed)).toEqual([]);
  expect(frames.some(({ committed }) => committed)).toBe(true);
  expect(frames.some(({ changed }) => !changed)).toBe(true);
});
