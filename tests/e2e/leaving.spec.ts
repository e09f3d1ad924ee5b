// Signing out, losing a sign-in and deleting an account, and what becomes of what was open.
import { PASSWORD, Visitor } from '../server/visitor';
import {
  button,
  dialog,
  expect,
  importRun,
  named,
  pause,
  play,
  saveAs,
  signIn,
  signUp,
  started,
  test,
} from './player';

test.use({ hasWebGl: false });

test.use({ allowedFaults: /status of 401|ERR_FAILED/ });

const storedCounts = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('kuvid'));
    return Promise.all(
      ['saves', 'logs', 'runs', 'recordings'].map((name) =>
        result(db.transaction(name).objectStore(name).count()),
      ),
    );
  });

async function signOut(page) {
  await page.goto('/profile');
  await button(page, 'Sign out').click();
  await expect(named(page, 'heading', 'Guest')).toBeVisible();
}

async function elsewhere(baseURL, name) {
  const device = new Visitor({ url: baseURL });
  await device.signIn(name);
  return device;
}

/** The next request to `path` reaches the server, but its answer is lost. */
const loseAnswer = (page, path) =>
  page.route(
    `**/api${path}`,
    async (route) => {
      const request = route.request();
      await fetch(request.url(), {
        method: request.method(),
        headers: await request.allHeaders(),
        body: request.postData(),
      });
      await route.abort();
    },
    { times: 1 },
  );

test('when another tab signs out, an open game is closed and kept for its owner alone', async ({
  page,
  context,
}) => {
  const name = await signUp(page);
  await play(page);
  await pause(page);
  await saveAs(page, 'Mine');
  const other = await context.newPage();
  await signOut(other);
  await expect(named(page, 'heading', 'This game is closed')).toBeVisible();
  await expect(page.getByText(`“${name}” signed out in another tab.`)).toBeVisible();

  await signUp(other);
  await other.goto('/profile');
  await expect(other.getByText('No saved games yet')).toBeVisible();
  await signOut(other);
  await signIn(other, name);
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('a guest’s open game goes on when they sign in from another tab', async ({ page, context }) => {
  await play(page);
  await pause(page);
  await signUp(await context.newPage());
  await page.bringToFront();
  await saveAs(page, 'Joined');
  await page.keyboard.press('KeyL');
  await expect(button(page, /^Joined Synced/)).toBeVisible();
});

test('after a change of password elsewhere, a save closes the game, and goes up at the next sign-in', async ({
  page,
  baseURL,
}) => {
  const name = await signUp(page);
  await play(page);
  await pause(page);
  await (
    await elsewhere(baseURL, name)
  ).send('PUT', '/api/account/password', { current: PASSWORD, password: PASSWORD });
  await page.keyboard.press('KeyS');
  await page.keyboard.press('Enter');
  await expect(page.getByText(`“${name}” was signed out here`)).toBeVisible();

  await named(page, 'link', 'Sign in').click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await button(page, 'Load').click();
  await expect(button(page, /^Classic game Synced/)).toBeVisible();
});

test('signing out with no network works at once, and the server is told later', async ({
  page,
  context,
  baseURL,
}) => {
  const name = await signUp(page);
  const cookie = (await context.cookies()).map((each) => `${each.name}=${each.value}`).join('; ');
  await page.route('**/api/saves/*', (route) => route.abort());
  await play(page);
  await pause(page);
  await saveAs(page, 'Unsent');
  await page.goto('/profile');
  await expect(button(page, /^Unsent Pending/)).toBeVisible();

  await context.setOffline(true);
  await button(page, 'Sign out').click();
  await expect(named(page, 'heading', 'Guest')).toBeVisible();
  await expect(page.getByText('No saved games yet')).toBeVisible();
  await page.unrouteAll();
  await context.setOffline(false);
  await expect
    .poll(async () => (await fetch(`${baseURL}/api/saves`, { headers: { cookie } })).status)
    .toBe(401);
  await page.reload();
  await expect(named(page, 'heading', 'Guest')).toBeVisible();

  await signIn(page, name);
  await page.goto('/profile');
  await expect(button(page, /^Unsent Synced/)).toBeVisible();
});

test('an account deleted elsewhere is cleared from here, with its open game', async ({ page, baseURL }) => {
  const name = await signUp(page);
  await importRun(page, { seconds: 10 });
  await button(page, 'Play again').click();
  await started(page);
  await (await elsewhere(baseURL, name)).send('DELETE', '/api/account', { password: PASSWORD });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText(`The account “${name}” was deleted, and its games with it.`)).toBeVisible();
  expect(await storedCounts(page)).toEqual([0, 0, 0, 0]);
});

test('so is one that had signed out here before', async ({ page, baseURL }) => {
  const name = await signUp(page);
  await importRun(page, { seconds: 10 });
  await signOut(page);
  expect(await storedCounts(page)).toEqual([1, 1, 1, 1]);
  await (await elsewhere(baseURL, name)).send('DELETE', '/api/account', { password: PASSWORD });
  await page.reload();
  await expect.poll(() => storedCounts(page)).toEqual([0, 0, 0, 0]);
});

test('a sign-up or a reset whose answer is lost can be sent again, and shows a code that works', async ({
  page,
}) => {
  const name = `Player ${Date.now()}`;
  const sendTwice = async (path, submit) => {
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Password').fill(`${PASSWORD} ${path}`);
    await loseAnswer(page, path);
    await button(page, submit).click();
    await expect(page.getByText('The server cannot be reached')).toBeVisible();
    await button(page, submit).click();
    const code = await page.locator('output[aria-label="Recovery code"]').textContent();
    await button(page, 'I have kept it').click();
    return code;
  };
  await page.goto('/sign-in');
  await button(page, 'Create an account').click();
  const first = await sendTwice('/accounts', 'Create account');
  await page.goto('/sign-in');
  await button(page, 'Forgot password').click();
  await page.getByLabel('Recovery code').fill(first);
  expect(await sendTwice('/accounts/recover', 'Set new password')).not.toBe(first);
});

test('with cookies blocked, signing in says so', async ({ page }) => {
  await page.route('**/api/auth/**', async (route) => {
    const request = route.request();
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(request.url(), {
      method: request.method(),
      headers,
      body: request.postData(),
    });
    await route.fulfill({ status: answer.status, headers, body: await answer.text() });
  });
  await page.goto('/sign-in');
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expect(page.getByText('This browser blocks cookies')).toBeVisible();
});

test('a new recovery code is shown even if its form was closed, and until it has been kept', async ({
  page,
}) => {
  await signUp(page);
  await page.goto('/profile');
  await button(page, 'Change password').click();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a new password');
  for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
  const shown = dialog(page, 'Your recovery code').getByRole('status');
  const code = await shown.textContent();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(shown).toHaveText(code);
});
