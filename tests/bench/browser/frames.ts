// The same moving sprites, drawn by our stage, by Phaser and by PixiJS's ParticleContainer.
import { strict as assert } from 'node:assert';
import sharp from 'sharp';
import { median } from '../../game/bot-play';
import { bundleOf, COMPOSITING, inBrowser, installPeers, watchFrames } from './parts/browser';

const ROUNDS = 5;
const SECONDS = 4;
const ENTRIES = { 'Our stage': 'parts/stage.tsx', Phaser: 'peers/phaser.js', PixiJS: 'peers/pixi.js' };

installPeers();
const bundles = Object.values(ENTRIES).map(bundleOf);

async function measure(page, bundle, count) {
  await page.setContent('<body style="margin: 0; overflow: hidden; background: black">');
  await page.addScriptTag({ content: bundle });
  await page.evaluate(`scene.start(${count})`);
  await page.waitForSelector('canvas');
  await page.waitForTimeout(3500);
  const figures = await watchFrames(page, SECONDS);
  const { channels } = await sharp(await page.screenshot()).stats();
  await page.close();
  // Sprites cover about 6 % of the picture at 500, and 45 % at 5,000.
  assert.ok(channels[1].mean / 128 > count / 15_000, 'The sprites were not drawn.');
  return figures;
}

async function compare(newPage) {
  for (const count of [500, 5000]) {
    const runs = bundles.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, bundle] of bundles.entries())
        runs[index].push(await measure(await newPage(), bundle, count));
    const middle = (index, figure) => median(runs[index].map((run) => run[figure]));
    for (const [index, name] of Object.keys(ENTRIES).entries()) {
      const ratio =
        index > 0 ? `; ours takes ${(middle(0, 'ms') / middle(index, 'ms')).toFixed(2)} of its time` : '';
      console.log(
        `${count} sprites, ${name}: ${middle(index, 'ms').toFixed(2)} ms a frame, ${middle(index, 'fps').toFixed(0)} frames a second${ratio}`,
      );
    }
  }
}

for (const [name, flag] of Object.entries(COMPOSITING)) {
  console.log(`With ${name}:`);
  await inBrowser(compare, { compositing: flag });
}
