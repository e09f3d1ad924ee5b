import { freePort, freshStorage, startSite } from '../server/site';
import { startNginx } from './nginx';
import { button, expect, named, pause, play, saveAs, signIn, signUp, test as base } from './player';

const test = base.extend({
  hosts: async ({}, run) => {
    const storage = await freshStorage();
    const port = await freePort();
    const url = `https://127.0.0.1:${port}`;
    const env = { ...storage.env, NEXTAUTH_URL: url, KUVID_TRUST_PROXY: '1' };
    const sites = await Promise.all([startSite(env), startSite(env)]);
    const stopNginx = await startNginx(
      port,
      sites.map((site) => site.port),
    );
    const start = async (index) => (sites[index] = await startSite(env, { port: sites[index].port }));
    await run({ url, env, sites, start });
    await stopNginx();
    await Promise.all(sites.map((site) => site.stop())).then(storage.remove);
  },
  baseURL: ({ hosts }, run) => run(hosts.url),
});
test.use({ ignoreHTTPSErrors: true, allowedFaults: /status of 502/ });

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
  await expect(named(otherPage, 'link', /^Continue Behind nginx/)).toBeVisible();
});
