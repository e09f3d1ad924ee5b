// Each game's frame rate with a ghost and without, while its bot's run is played on from the middle.
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { importSave } from '../../e2e/player';
import { botPlay, median } from '../../game/bot-play';
import { Visitor } from '../../server/visitor';
import { inBrowser, watchFrames } from './parts/browser';

const ROUNDS = Number(process.env.ROUNDS ?? 3);

await inBrowser(async (newPage, site) => {
  for (const game of Object.values(games)) {
    const whole = botPlay(game, {}, 7);
    const half = toRecording(botPlay(game, {}, 7, { until: Math.floor(whole.ticks / 2) }));
    const { body } = await new Visitor(site).send('POST', '/api/challenges', {
      recording: toRecording(whole),
    });
    const rates = [[], []];
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, ghost] of [undefined, `challenge-${body.code}`].entries()) {
        const page = await newPage();
        await importSave(page, { ...half, ghost });
        await page.getByRole('button', { name: 'Resume' }).click();
        await page.waitForTimeout(2500);
        rates[index].push((await watchFrames(page, 4)).fps);
        await page.close();
      }
    const [alone, beside] = rates.map(median);
    console.log(
      `${game.title}: ${alone.toFixed(1)} frames a second alone, ${beside.toFixed(1)} with a ghost; ratio ${(beside / alone).toFixed(2)}`,
    );
  }
});
