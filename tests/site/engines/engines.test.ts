import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { toRecording } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { findProgram, launchOptions } from '../../e2e/chromium.js';
import { botPlay } from '../../game/bot-play';
import { hashOf, PINNED } from '../../game/endings';
import { fixture } from '../../server/fixture';
import { endStates } from './end-states';

/** Every fixture, and a bot's whole game of every preset. */
const recordings = [
  ...Object.keys(PINNED).map(fixture),
  ...Object.values(games).flatMap((game) =>
    game.presets.map(({ changes }, seed) => toRecording(botPlay(game, changes, seed))),
  ),
];
const inNode = endStates(recordings);

const bundle = buildSync({
  entryPoints: ['tests/site/engines/end-states.ts'],
  bundle: true,
  minify: true,
  write: false,
  globalName: 'rules',
}).outputFiles[0].text;
const program = `(() => { ${bundle}; return JSON.stringify(rules.endStates(${JSON.stringify(recordings)})); })()`;

/** Runs a program in a folder of its own that holds `files`, and gives the line of states that it prints. */
function printedBy(path, args, files) {
  const folder = mkdtempSync(join(tmpdir(), 'kuvid-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const env = { ...process.env, HOME: folder };
  const output = execFileSync(path, args(folder), {
    cwd: folder,
    env,
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
    timeout: 170_000,
  });
  return /^\[".*/m.exec(output)[0];
}

const ENGINES = {
  async Chromium() {
    const browser = await chromium.launch(launchOptions());
    onTestFinished(() => browser.close());
    return (await browser.newPage()).evaluate(program);
  },
  // Playwright cannot drive Debian's Firefox. Asked for a screenshot, it loads a page and exits.
  Firefox: () =>
    printedBy(
      findProgram('FIREFOX', ['firefox-esr', 'firefox']),
      (folder) => [
        '--headless',
        '--offline',
        '--profile',
        folder,
        '--screenshot',
        `file://${folder}/page.html`,
      ],
      {
        'user.js':
          'user_pref("browser.dom.window.dump.enabled", true); user_pref("dom.max_script_run_time", 0);',
        'page.html': '<meta charset="utf-8"><script src="program.js"></script>',
        'program.js': `dump('\\n' + ${program} + '\\n')`,
      },
    ),
  JavaScriptCore: () =>
    printedBy(findProgram('JSC', ['jsc']), () => ['program.js'], { 'program.js': `print(${program})` }),
};

test.each(Object.keys(ENGINES))(
  'every game ends in %s in the state that it does in Node, and every fixture as it is pinned',
  async (engine) => {
    const states = JSON.parse(await ENGINES[engine]());
    for (const [index, { game, seed }] of recordings.entries())
      expect(JSON.parse(states[index]), `${game}, seed ${seed}`).toEqual(JSON.parse(inNode[index]));
    for (const [index, [name, hash]] of Object.entries(PINNED).entries())
      expect(hashOf(JSON.parse(states[index]).visible), name).toBe(hash);
  },
  180_000,
);
