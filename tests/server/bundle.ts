// Bundles the server with no pages and with quick password hashes, so that its tests need no build.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { serverBundle } from '../../scripts/bundle.js';

const FOLDER = 'node_modules/.cache/kuvid-test';
const NO_PAGES = `export default () => ({ prepare() {}, getRequestHandler: () => (_, response) => response.sendStatus(404) })`;

function standIns(bundler) {
  bundler.onResolve({ filter: /^next$/ }, ({ path }) => ({ path, namespace: 'stand-in' }));
  bundler.onLoad({ filter: /./, namespace: 'stand-in' }, () => ({ contents: NO_PAGES }));
  bundler.onLoad({ filter: /accounts.passwords\.ts$/ }, ({ path }) => ({
    contents: readFileSync(path, 'utf8').replace('N: 32768', 'N: 256'),
    loader: 'ts',
  }));
}

export async function setup() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/.next/static`, { recursive: true });
  writeFileSync(`${FOLDER}/.next/required-server-files.json`, '{"config":{}}');
  writeFileSync(`${FOLDER}/package.json`, '{"type":"module"}');
  await build({ ...serverBundle(FOLDER, 'production'), plugins: [{ name: 'stand-ins', setup: standIns }] });
}
