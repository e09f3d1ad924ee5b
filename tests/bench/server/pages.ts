// The server's processor time for a page view. Linux only.
import { strict as assert } from 'node:assert';
import { freshStorage, startSite } from '../../server/site';
import { cpuMs } from './parts/crowd';

const VIEWS = 1000;
const PATHS = ['/', '/play/kuvid', '/play/outbreak?daily', '/build/recoil', '/profile'];

const storage = await freshStorage();
const site = await startSite(storage.env);
// Each page also asks who is signed in.
async function view(count) {
  for (const path of [PATHS[count % PATHS.length], '/api/account']) {
    const response = await fetch(site.url + path);
    assert(response.ok && (await response.text()));
  }
}
for (let count = 0; count < 200; count++) await view(count);
const before = cpuMs(site.pid);
for (let count = 0; count < VIEWS; count++) await view(count);
console.log(`A page view: ${((cpuMs(site.pid) - before) / VIEWS).toFixed(1)} ms`);
await site.stop().then(storage.remove);
