import { defineConfig } from 'vitest/config';

const project = (name, test) => ({
  extends: true,
  test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`], ...test },
});

/** Tests of the server that ask for no page run on a bundle without Next, which starts quickly. */
const withoutPages = {
  isolate: false,
  globalSetup: 'tests/server/bundle.ts',
  env: { TEST_COMMAND: 'node_modules/.cache/kuvid-test/kuvid.js' },
};
const SITE_WITHOUT_PAGES = 'tests/site/{backups,checker,postgres,rooms,sockets}.test.ts';

/** They play rounds in real time, which `npm test` cannot wait for. */
const ROUNDS = 'tests/server/{rooms,class-rooms}.test.ts';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      project('game', { isolate: false }),
      project('components', {
        ...withoutPages,
        environment: 'jsdom',
        setupFiles: 'tests/components/setup.ts',
      }),
      project('server', { ...withoutPages, exclude: [ROUNDS] }),

      project('site', { isolate: false, exclude: [SITE_WITHOUT_PAGES] }),
      project('site-postgres', { ...withoutPages, include: ['tests/server/*.test.ts', SITE_WITHOUT_PAGES] }),
      project('site-sqlite', {
        isolate: false,
        include: ['tests/site/{moderation,backups}.test.ts'],
        env: { TEST_DATABASE_URL: '' },
      }),

      project('site-sqlite-rounds', {
        ...withoutPages,
        include: [ROUNDS],
        env: { ...withoutPages.env, TEST_DATABASE_URL: '' },
      }),

      project('slow', { testTimeout: 900_000, fileParallelism: false }),
    ],
  },
});
