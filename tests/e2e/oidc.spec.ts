import { OAuth2Server } from 'oauth2-mock-server';
import { freePort, freshStorage, startSite } from '../server/site';
import { Visitor } from '../server/visitor';
import { button, expect, named, test } from './player';
import { startProxy } from './proxy';

test.use({ hasWebGl: false });

test.use({ allowedFaults: /^request to http:\/\/127\.0\.0\.1/ });

test('behind a proxy, an OIDC sign-in stays on the public address and returns to the same page', async ({
  page,
}) => {
  const provider = new OAuth2Server();
  await provider.issuer.keys.generate('RS256');
  await provider.start(0, '127.0.0.1');
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  provider.service.on(
    'beforeTokenSigning',
    ({ payload }) => (payload.preferred_username = 'Grace@example.org'),
  );
  const storage = await freshStorage();
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const oidc = {
    OIDC_ISSUER: provider.issuer.url,
    OIDC_CLIENT_ID: 'kuvid',
    OIDC_CLIENT_SECRET: 'secret',
    OIDC_NAME: 'School',
  };
  const site = await startSite({ ...storage.env, ...oidc, NEXTAUTH_URL: address });
  const stopProxy = await startProxy(port, site.port);

  try {
    await new Visitor(site).signUp('Grace');
    const visited = [];
    page.on('request', (request) => visited.push(new URL(request.url()).origin));
    const signIn = async () => {
      await page.goto(`${address}/build/kuvid?alphaAtoms=7`);
      await named(page, 'link', 'Sign in').click();
      await button(page, 'Continue with School').click();
      await expect(page).toHaveURL(`${address}/build/kuvid?alphaAtoms=7`);
      // The name is taken, and its owner's account is not joined.
      await named(page, 'link', /^Profile: Grace \d{4}$/).click();
      return named(page, 'heading', /^Grace/).textContent();
    };
    const name = await signIn();
    await button(page, 'Sign out').click();
    await expect(named(page, 'heading', 'Guest')).toBeVisible();
    expect(await signIn()).toBe(name);
    expect(new Set(visited)).toEqual(new Set([address, provider.issuer.url]));
  } finally {
    // First, or it would report the requests that are cut off.
    await page.close();
    stopProxy();
    await Promise.all([provider.stop(), site.stop().then(storage.remove)]);
  }
});
