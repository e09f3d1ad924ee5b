import { rmSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/e2e/chromium.js';

const port = Number(process.env.E2E_PORT ?? 3917);

const dataFolder = `.next/e2e-data-${port}`;
if (!process.env.TEST_WORKER_INDEX) rmSync(dataFolder, { recursive: true, force: true });

export default defineConfig({
  testDir: 'tests/e2e',
  metadata: { KUVID_DATA_DIR: dataFolder },
  // The games run in real time, so a test mostly waits.
  workers: 3,
  fullyParallel: true,
  projects: [
    { name: 'together', grepInvert: process.env.SLOW ? /@alone/ : /@alone|@slow/ },
    // Four browsers in real time need the whole machine. To run only these, add --no-deps.
    { name: 'alone', grep: /@alone/, dependencies: ['together'], workers: 1 },
  ],

  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // Storing the whole site for each test would be slow. The offline tests allow it.
    serviceWorkers: 'block',
    // It stills the previews, which would take a core each. Tests of whole games and of motion ask for it back.
    reducedMotion: 'reduce',
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
  },
  webServer: {
    command: `npm start -- --port ${port} --data-dir ${dataFolder}`,
    port,
    env: { DATABASE_URL: '', NEXTAUTH_URL: '' },
  },
});
