import { readFileSync } from 'node:fs';
import { games } from '@/game/registry';
import { Guest, makeRoom } from '../server/room-client';
import { freshStorage, startSite } from '../server/site';
import { button, dialog, expect, named, test } from './player';
import { accessFaults } from './screens';

const testOnOwnSite = test.extend({
  host: async ({}, run) => {
    const storage = await freshStorage();
    const host = { site: await startSite(storage.env) };
    host.restart = async () => {
      await host.site.stop();
      host.site = await startSite(storage.env, { port: host.site.port });
    };
    await run(host);
    await host.site.stop().then(storage.remove);
  },
  baseURL: ({ host }, run) => run(host.site.url),
});

testOnOwnSite.use({ hasWebGl: false, allowedFaults: /WebSocket|ERR_CONNECTION|ERR_EMPTY|status of 400/ });

testOnOwnSite(
  'a class plays a cup of three rounds from the big screen, through a restart and a change of host',
  { tag: '@slow' },
  async ({ page, otherPage, host }) => {
    test.slow();
    const code = await makeRoom(host.site, { game: 'banana', config: { seconds: 10 } });
    await page.goto(`/room/${code}?screen`);
    await expect(page.getByText('Waiting for players')).toBeVisible();
    await otherPage.goto(`/room/${code}`);
    await otherPage.getByLabel('Nickname').fill('Pupil');
    await otherPage.keyboard.press('Enter');
    const others = await Promise.all(
      Array.from({ length: 39 }, (_, index) => Guest.enter(host.site, code, { nickname: `00${index}` })),
    );
    await expect(named(page, 'heading', '40 players')).toBeVisible();

    await button(page, 'Run the room').click();
    await button(page, 'Add to a cup').click();
    for (const count of [1, 2]) {
      await expect(named(page, 'list', 'The cup’s rounds').getByRole('listitem')).toHaveCount(count);
      await button(page, 'Add to the cup').click();
    }
    await button(page, 'Lock the room').click();
    await button(dialog(page, 'Run the room'), 'Close').click();

    const playRound = async (number, starter, label, meanwhile = async () => {}) => {
      await button(starter, label).click();
      const playing = others.map((guest, index) => guest.play(number, games.banana.createBot(index, 'hard')));
      await expect(named(page, 'list', 'Standings').getByRole('listitem')).toHaveCount(40);
      await expect(named(page, 'img', /’s field$/)).toHaveCount(4);
      await meanwhile();
      const [{ entrants }] = await Promise.all(playing);
      expect(entrants.filter(({ forfeit }) => forfeit)).toEqual([]);
    };
    await playRound(1, page, 'Start the cup');
    await playRound(2, page, 'Round 2 of 3', () => page.waitForTimeout(5000).then(host.restart));
    await button(page, 'Run the room').click();
    await button(page, 'Make Pupil the host').click();
    await expect(page.getByText('Waiting for Pupil to start')).toBeVisible();
    await playRound(3, otherPage, 'Round 3 of 3');

    await expect(named(page, 'list', 'Podium').getByRole('listitem')).toHaveCount(3);
    expect(await accessFaults(page)).toEqual([]);
    const download = page.waitForEvent('download');
    await button(page, 'CSV').click();
    const [, ...rows] = readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(rows).toHaveLength(40);
    expect(rows[0]).toMatch(/^1,"'00\d+",\d+(,-?\d+){6}$/);
    for (const guest of others) guest.close();

    await named(otherPage, 'link', 'Replay').click();
    await named(otherPage, 'list', 'Standings').getByRole('button').last().click();
    await expect(named(otherPage, 'list', 'Standings').getByRole('button')).toHaveCount(40);
  },
);
