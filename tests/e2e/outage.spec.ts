import { button, expect, pause, play, saveAs, signUp, test } from './player';

test.use({ hasWebGl: false });

test.use({ allowedFaults: /status of 503/ });

// That the server answers like this, and recovers, is shown in tests/slow/faults.
test('a save that the server cannot store is kept, with the cause told, and goes up by itself', async ({
  page,
}) => {
  await signUp(page);
  await play(page);
  await pause(page);
  const error = { code: 'unavailable', message: 'The server’s disk is full.' };
  await page.route('**/api/saves/*', (route) => route.fulfill({ status: 503, json: { error } }));
  await saveAs(page, 'In the outage');
  await expect(
    page.getByText('Kept on this device, and sent later. The server’s disk is full.'),
  ).toBeVisible();
  await page.keyboard.press('KeyL');
  await expect(button(page, /^In the outage Pending/)).toBeVisible();
  await page.unrouteAll();
  await expect(button(page, /^In the outage Synced/)).toBeVisible();
});
