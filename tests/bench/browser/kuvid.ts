// KuVid at 1280 × 720, played with keys: firing all the while, and sweeping from wall to wall.
// With PEER set to another build's dist/kuvid.js, the two builds take turns, and their ratio is given.
import { strict as assert } from 'node:assert';
import { games } from '@/game/registry';
import { median } from '../../game/bot-play';
import { COMMAND } from '../../server/site';
import { inBrowser, watchFrames } from './parts/browser';

const counts = Object.keys(games.kuvid.config.parse({})).filter((key) =>
  /(Atom|Molecule|Blocker|[^l]Powerup|Shield)s$/.test(key),
);
const SKIES = {
  'on hard': 'difficulty=hard&seed=5',
  // Small and slow, so that the most are in the air at once.
  'with 1,000 of everything': `difficulty=hard&seed=5&unit=7&pace=50&${counts.map((key) => `${key}=1000`).join('&')}`,
};
const ROUNDS = Number(process.env.ROUNDS ?? 3);

async function measure(command, query) {
  let result;
  await inBrowser(
    async (newPage) => {
      const page = await newPage();
      await page.goto(`/play/kuvid?${query}`);
      await page.waitForSelector('[data-stage=webgl] canvas');
      await page.keyboard.down('ArrowUp');
      // Until the sky is nearly full.
      await page.waitForTimeout(query.includes('1000') ? 22_000 : 8000);
      const sweep = async () => {
        for (const key of ['ArrowRight', 'ArrowLeft', 'ArrowRight'])
          await page.keyboard.press(key, { delay: 3000 });
      };
      [result] = await Promise.all([watchFrames(page, 10), sweep()]);
      assert.equal(await page.getByRole('dialog').count(), 0, 'The game has ended.');
    },
    { command },
  );
  return result;
}

for (const [name, query] of Object.entries(SKIES)) {
  const builds = [COMMAND, process.env.PEER].filter(Boolean).map((command) => ({ command, runs: [] }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { command, runs } of builds) runs.push(await measure(command, query));
  const [own, peer] = builds.map(({ runs }) => ({
    fps: median(runs.map(({ fps }) => fps)),
    ms: median(runs.map(({ ms }) => ms)),
  }));
  const describe = ({ fps, ms }) => `${fps.toFixed(1)} frames a second, ${ms.toFixed(1)} ms a frame`;
  console.log(
    `KuVid ${name}: ${describe(own)}${peer ? `; the peer ${describe(peer)}; ratio ${(own.fps / peer.fps).toFixed(2)}` : ''}`,
  );
}
