import { defineConfig } from 'vitest/config';

const project = (name, test) => ({
  extends: true,
  test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`], ...test },
});

const server = {
  isolate: false,
  include: ['tests/server/*.test.ts'],
  globalSetup: 'tests/server/bundle.ts',
  env: { TEST_COMMAND: 'node_modules/.cache/kuvid-test/kuvid.js' },
};

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      project('game', { isolate: false }),
      project('components', { environment: 'jsdom', setupFiles: 'tests/components/setup.ts' }),
      project('server', server),
      project('site', { isolate: false }),
      // `npm test` has run these on SQLite, and the rest of the site's tests use PostgreSQL.
      project('site-postgres', server),
      project('site-sqlite', {
        isolate: false,
        include: ['tests/site/{moderation,backups}.test.ts'],
        env: { TEST_DATABASE_URL: '' },
      }),
      project('slow', { testTimeout: 900_000, fileParallelism: false }),
    ],
  },
});
