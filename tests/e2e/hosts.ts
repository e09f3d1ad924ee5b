import { freePort, freshStorage, startSite } from '../server/site';
import { startNginx } from './nginx';
import { test } from './player';

/** Two instances on PostgreSQL, behind the manual's nginx with HTTPS. */
export const testBehindNginx = test.extend({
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
  ignoreHTTPSErrors: true,
});
