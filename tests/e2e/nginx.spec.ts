import { testBehindNginx as test } from './hosts';
import { button, expect, named, pause, play, saveAs, signIn, signUp } from './player';

test.use({ allowedFaults: /status of 502/ });

test('through the manual’s nginx, with HTTPS and two instances on PostgreSQL, a player signs in and syncs', async ({
  page,
  otherPage,
  hosts,
}) => {
  expect(hosts.env.DATABASE_URL).toMatch(/^postgres/);
  const name = await signUp(page);
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].nextHopProtocol)).toBe('h2');
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: '__Secure-next-auth.session-token', secure: true }),
  );

  // The save goes up through one instance, and comes down through the other.
  await hosts.sites[0].stop();
  await play(page);
  await pause(page);
  await saveAs(page, 'Behind nginx');
  await page.keyboard.press('KeyL');
  await expect(button(page, /^Behind nginx Synced/)).toBeVisible();

  await hosts.sites[1].stop();
  expect((await page.request.get('/api/health')).status()).toBe(502);
  await hosts.start(0);
  expect((await page.request.get('/api/health')).status()).toBe(200);
  await signIn(otherPage, name);
  await expect(named(otherPage, 'link', /^Continue .* Behind nginx/)).toBeVisible();
});
