// Builds the site and the `kuvid` command into dist/, unless what is there is of the current source.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { buildSync } from 'esbuild';
import { serverBundle } from './bundle.js';
import { isCurrent } from './stamp.js';

const folders = ['app', 'components', 'game', 'lib', 'public'];
const files = [
  'instrumentation-client.ts',

  'next.config.js',
  'package-lock.json',
  'scripts/build.js',
  'scripts/bundle.js',
];
const built = isCurrent('dist/.stamp', [...folders, ...files]);

/** An allow-list, so that no database or .env file can slip in. */
const SHIPPED = {
  '.next/standalone/.next': '.next',
  '.next/standalone/node_modules': 'node_modules',
  '.next/static': '.next/static',
  public: 'public',
};
/** No image is resized. */
const DROPPED = /node_modules[\\/](@img|sharp|typescript)([\\/]|$)/;

/** What the service worker stores, so that every game plays offline. */
function release() {
  const games = readdirSync('game').filter((name) => existsSync(`components/games/${name}/hooks.ts`));
  const assets = readdirSync('.next/static', { recursive: true }).filter((file) =>
    /\.(js|css|woff2)$/.test(file),
  );
  return {
    id: readFileSync('.next/BUILD_ID', 'utf8'),
    files: [
      ...assets.map((file) => `/_next/static/${file.replaceAll('\\', '/')}`),
      '/icon.svg',
      '/manifest.webmanifest',
    ],
    pages: [
      ...['/', '/arcade', '/campaign', '/profile', '/replay/stored', '/offline'],
      ...games.flatMap((id) => ['build', 'play', 'learn', 'help'].map((page) => `/${page}/${id}`)),
    ],
  };
}

/** Puts a Brotli and a gzip copy beside each script and style sheet. */
function compress(folder) {
  const texts = readdirSync(folder, { recursive: true }).filter((file) => /\.(js|css)$/.test(file));
  const copies = Object.entries({ br: brotliCompress, gz: gzip }).flatMap(([ending, pack]) =>
    texts.map(async (file) =>
      writeFileSync(`${folder}/${file}.${ending}`, await promisify(pack)(readFileSync(`${folder}/${file}`))),
    ),
  );
  return Promise.all(copies);
}

if (!built.current) {
  execFileSync(process.execPath, ['scripts/next.js', 'build'], {
    stdio: 'inherit',
    env: { ...process.env, RELEASE_ID: built.digest.slice(0, 20) },
  });
  rmSync('dist', { recursive: true, force: true });
  // Links are resolved, since npm leaves them out of a package.
  const options = { recursive: true, dereference: true, filter: (path) => !DROPPED.test(path) };
  for (const [from, to] of Object.entries(SHIPPED)) cpSync(from, `dist/${to}`, options);
  await compress('dist/.next/static');
  writeFileSync('dist/package.json', '{"type":"module"}');
  buildSync(serverBundle('dist', 'production'));
  buildSync({
    entryPoints: ['lib/client/offline/worker.ts'],
    outfile: 'dist/public/service-worker.js',
    bundle: true,
    minify: true,
    define: { RELEASE: JSON.stringify(release()) },
  });
  built.stamp();
}
