import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { midGame } from '../../server/shared-site';
import { freshStorage, startSite } from '../../server/site';
import { Visitor } from '../../server/visitor';

test('after 25 kills during writes, every acknowledged save is there', async () => {
  const { env, remove } = await freshStorage();
  const player = await new Visitor(await startSite(env)).signUp();
  onTestFinished(() => player.site.stop().then(remove));
  const recording = midGame(3000);
  const saves = Array.from({ length: 6 }, () => ({ path: `/api/saves/${randomUUID()}`, revision: 0 }));

  for (let kill = 0; kill < 25; kill++) {
    let acknowledge;
    const underWay = new Promise((resolve) => (acknowledge = resolve));
    const writers = saves.map(async (save) => {
      for (;;) {
        const body = { name: `Version ${save.revision + 1}`, revision: save.revision, recording };
        const answer = await player.send('PUT', save.path, body).catch(() => null);
        if (!answer) return;
        expect(answer.body).toEqual({ revision: ++save.revision });
        if (saves.every(({ revision }) => revision > kill)) acknowledge();
      }
    });
    await underWay;
    await sleep(20 + 7 * kill);
    await player.site.stop('SIGKILL');
    await Promise.all(writers);

    player.site = await startSite(env);
    for (const { path, revision } of saves) {
      const stored = await player.get(path);
      // The write that was cut off may have landed too.
      expect([revision, revision + 1]).toContain(stored.revision);
      expect(stored).toEqual({ name: `Version ${stored.revision}`, revision: stored.revision, recording });
    }
  }
});
