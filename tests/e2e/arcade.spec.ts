import { games } from '@/game/registry';
import { expect, named, test } from './player';

test.use({ hasWebGl: false });

test.use({ reducedMotion: 'no-preference' });

test('the arcade shows each game in motion, inside its own card', async ({ page }) => {
  await page.goto('/arcade');
  for (const { title } of Object.values(games)) {
    const card = page.getByRole('listitem').filter({ has: named(page, 'heading', title) });
    await card.scrollIntoViewIfNeeded();
    const stage = card.locator('[data-stage]');
    const outer = await card.boundingBox();
    const inner = await stage.boundingBox();
    const before = await stage.innerHTML();
    expect(inner.width, title).toBeLessThanOrEqual(outer.width);
    expect(inner.height, title).toBeLessThanOrEqual(outer.height);
    await expect.poll(() => stage.innerHTML()).not.toBe(before);
  }
});
