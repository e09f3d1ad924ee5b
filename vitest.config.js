import { defineConfig } from 'vitest/config';

const project = (name, test) => ({
  extends: true,
  test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`], ...test },
});

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      project('game', { isolate: false }),
      project('components', { environment: 'jsdom', setupFiles: 'tests/components/setup.ts' }),
      project('server', { isolate: false }),
      project('robustness', { isolate: false }),
      project('hosting', { isolate: false }),
      project('engines'),
      project('browsers'),
      project('faults', { testTimeout: 300_000, fileParallelism: false }),
      project('slow', { testTimeout: 900_000, fileParallelism: false }),
    ],
  },
});
