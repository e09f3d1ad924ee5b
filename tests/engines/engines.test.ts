import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, firefox } from '@playwright/test';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { findProgram, launchOptions } from '../e2e/chromium.js';
import { botPlay } from '../game/bot-play';
import { fixture } from '../server/fixture';
import { endStates } from './end-states';

/** Every fixture, and a bot's whole game of every preset. */
const recordings = [
  ...readdirSync('tests/fixtures/recordings').map((name) => fixture(`recordings/${name}`)),
  ...Object.values(games).flatMap((game) =>
    game.presets.map(({ changes }, seed) => toRecording(botPlay(game, changes, seed))),
  ),
];
const inNode = endStates(recordings);

const bundle = buildSync({
  entryPoints: ['tests/engines/end-states.ts'],
  ...{ bundle: true, minify: true, write: false, globalName: 'rules' },
}).outputFiles[0].text;
const program = `(() => { ${bundle}; return JSON.stringify(rules.endStates(${JSON.stringify(recordings)})); })()`;

async function inBrowser(launching) {
  const browser = await launching;
  onTestFinished(() => browser.close());
  // Debian's Firefox cannot emulate any of these.
  const plain = {
    viewport: null,
    colorScheme: null,
    reducedMotion: null,
    forcedColors: null,
    contrast: null,
  };
  return (await browser.newPage(plain)).evaluate(program);
}

const ENGINES = {
  Chromium: () => inBrowser(chromium.launch(launchOptions())),
  Firefox: () =>
    inBrowser(
      firefox.launch({
        channel: 'moz-firefox',
        executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
      }),
    ),
  JavaScriptCore() {
    const folder = mkdtempSync(join(tmpdir(), 'kuvid-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'program.js'), `print(${program})`);
    return execFileSync(findProgram('JSC', ['jsc']), ['program.js'], { cwd: folder, maxBuffer: 2 ** 28 });
  },
};

test.each(Object.keys(ENGINES))(
  'every game ends in %s in the state that it does in Node',
  async (engine) => {
    const states = JSON.parse(await ENGINES[engine]());
    for (const [index, { game, seed }] of recordings.entries())
      expect(JSON.parse(states[index]), `${game}, seed ${seed}`).toEqual(JSON.parse(inNode[index]));
  },
  180_000,
);
