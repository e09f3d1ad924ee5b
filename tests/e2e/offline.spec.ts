import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { freshStorage, startSite } from '../server/site';
import {
  button,
  dialog,
  expect,
  named,
  pause,
  saveAs,
  SIGMA_RAIN,
  signUp,
  started,
  test as base,
} from './player';

/** A site of the test's own, which it can stop. Chromium's offline mode would spare the service worker. */
const test = base.extend({
  host: async ({}, run) => {
    const storage = await freshStorage();
    let site = await startSite(storage.env);
    const { url, port } = site;
    await run({
      url,
      stop: () => site.stop(),
      start: async (command) => (site = await startSite(storage.env, { port, command })),
    });
    await site.stop().then(storage.remove);
  },
  baseURL: ({ host }, run) => run(host.url),
});
test.use({ serviceWorkers: 'allow', allowedFaults: /ERR_(CONNECTION_(REFUSED|RESET)|FAILED)/ });

/** Storing takes the whole site, and every page of it is rendered. */
const stored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

test('after one visit, building, play and saves work offline, and the run goes up later', async ({
  page,
  host,
}) => {
  await signUp(page);
  await stored(page);
  const device = await page.context().newCDPSession(page);
  expect((await device.send('Page.getAppManifest')).errors).toEqual([]);
  await host.stop();

  await page.goto(`/build/kuvid?${SIGMA_RAIN}`);
  await named(page, 'textbox', 'Time limit').fill('10');
  await named(page, 'link', 'Play').click();
  await started(page);
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'webgl');
  await pause(page);
  await saveAs(page, 'In a tunnel');
  await page.reload();
  await button(page, 'Resume').click();
  await page.keyboard.down('ArrowUp');
  await expect(dialog(page, 'Results')).toContainText('Pending');
  await button(page, 'Details').click();
  await named(page, 'link', 'Replay').click();
  await named(page, 'link', 'Close the replay').click();
  await expect(dialog(page, 'Results')).toBeVisible();
  await page.goto('/profile');
  await expect(button(page, /^In a tunnel Pending/)).toBeVisible();

  await host.start();
  await expect(button(page, /^In a tunnel Synced/)).toBeVisible();
  await expect(named(page, 'region', 'Runs').getByRole('listitem')).toHaveText([/Synced/]);
});

/** A copy of the build, with another id, a new story, and every script under a new name. */
function nextRelease(folder) {
  cpSync('dist', folder, { recursive: true });
  const filesIn = (path) =>
    readdirSync(join(folder, path), { recursive: true }).map((file) => join(folder, path, file));
  const scripts = filesIn('.next/static/chunks').filter((file) => file.endsWith('.js'));
  const names = [
    readFileSync('dist/.next/BUILD_ID', 'utf8'),
    ...scripts.map((file) => basename(file, '.js')),
  ];
  for (const file of [...filesIn('.next'), ...filesIn('public')].filter((each) =>
    /\.(js|json)$|BUILD_ID/.test(each),
  )) {
    const text = readFileSync(file, 'utf8').replaceAll(
      'Cut the virus out of the sky',
      'A new cure is falling',
    );
    writeFileSync(file, text.replace(new RegExp(names.join('|'), 'g'), '$&0'));
  }
  for (const file of scripts) renameSync(file, file.replace(/\.js$/, '0.js'));
  const manifests = join(folder, '.next/static', names[0]);
  renameSync(manifests, `${manifests}0`);
  return join(folder, 'kuvid.js');
}

test(
  'a release mid-game lets the game finish, loads next, and keeps the saves',
  { tag: '@slow' },
  async ({ page, host }) => {
    const folder = resolve(`.next/next-release-${test.info().parallelIndex}`);
    const command = nextRelease(folder);
    await page.goto('/');
    await stored(page);
    await page.goto('/play/kuvid?seconds=10');
    await started(page);
    await pause(page);
    await saveAs(page, 'Before');
    await page.keyboard.press('KeyR');
    await host.stop();
    await host.start(command);

    await expect(dialog(page, 'Results')).toBeVisible();
    await named(page, 'link', 'Change game').click();
    await expect(button(page, 'Saved games')).toBeVisible();
    await page.goto('/');
    await expect(page.getByText('A new cure is falling')).toBeVisible();
    await page.goto('/build/kuvid');
    await button(page, 'Saved games').click();
    await button(page, /^Before/).click();
    await expect(dialog(page, 'Paused')).toBeVisible();
    await host.stop();
    rmSync(folder, { recursive: true });
  },
);

test(
  'a page from the last release’s store keeps its scripts while the next release waits',
  { tag: '@slow' },
  async ({ page, host }) => {
    const folder = resolve(`.next/next-release-${test.info().parallelIndex}`);
    const command = nextRelease(folder);
    const isWaiting = () =>
      page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting));
    await page.goto('/');
    await stored(page);
    await host.stop();
    await host.start(command);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
    await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);

    await host.stop();
    await page.reload();
    await expect(page.getByText('Cut the virus out of the sky')).toBeVisible();
    await page.waitForTimeout(2000);
    expect(await isWaiting()).toBe(true);

    await host.start(command);
    await page.reload();
    await expect(page.getByText('A new cure is falling')).toBeVisible();
    await expect.poll(isWaiting).toBe(false);
    await host.stop();
    rmSync(folder, { recursive: true });
  },
);
