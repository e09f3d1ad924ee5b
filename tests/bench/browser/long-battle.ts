// The costliest Box Battle: how long it takes to open and to continue, and what an autosave near its end costs.
import { MAX_TICKS } from '@/game/engine/definition';
import { toRecording } from '@/game/engine/playthrough';
import { button, dialog } from '../../e2e/player';
import { costliestBoxes } from '../costliest/boxes';
import { bundleOf, inBrowser, tasksDuring } from './parts/browser';

const AUTOSAVES = 20;
const recording = toRecording(costliestBoxes({ until: MAX_TICKS - 60 * 70 }));

async function timed(page, start) {
  const since = performance.now();
  await start();
  await dialog(page, 'Paused').waitFor({ timeout: 120_000 });
  return `${((performance.now() - since) / 1000).toFixed(1)} s`;
}

await inBrowser(async (newPage) => {
  const page = await newPage();
  await page.goto('/play/boxes');
  await button(page, 'Pause').click();
  await button(page, 'Load').click();
  const progress = page.getByText(/^(Loading|Checking) [1-9]\d? %/);
  const file = {
    name: 'Long.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(recording)),
  };
  console.log(
    `Opening its file: ${await timed(page, () =>
      page
        .getByLabel('Save file')
        .setInputFiles(file)
        .then(() => progress.waitFor()),
    )}`,
  );
  // Until just before its second checkpoint, which leaves the most to replay.
  await button(page, 'Resume').click();
  await page.waitForTimeout(58_000);
  console.log(`Continuing it: ${await timed(page, () => page.reload())}`);

  await page.close();

  const bare = await newPage({ bypassCSP: true });
  await bare.goto('/api/health');
  await bare.addScriptTag({ content: bundleOf('parts/autosave.ts') });
  await bare.evaluate((text) => window.scene.start(JSON.parse(text)), JSON.stringify(recording));
  const { processor } = await tasksDuring(bare, () => bare.evaluate(`scene.autosave(${AUTOSAVES})`));
  const mean = processor.reduce((sum, each) => sum + each) / AUTOSAVES;
  console.log(
    `An autosave: ${mean.toFixed(1)} ms of the main thread; the longest task ${processor[0].toFixed(1)} ms`,
  );
});
