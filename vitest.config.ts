import { defineConfig } from 'vitest/config';

/** `slow` runs these again in full: with a new process for each command, and with all the cases of each law. */
const SHORTENED_IN_OFFLINE = [
  'test/cli/**/*.test.ts',
  'test/gate/checks/audiences/{non-interference,replay}.test.ts',
  'test/gate/checks/rules/shell/analyse.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'offline',
          include: ['test/**/*.test.ts'],
          exclude: ['test/real/**', 'test/slow/**'],
          testTimeout: 120_000,
          // Files share a worker, so that the source loads once. A test must undo what it changes in its process.
          isolate: false,
          unstubEnvs: true,
          env: { REUSE_CLI_PROCESSES: '1', LAW_CASES: process.env.LAW_CASES ?? '40' },
        },
      },
      { test: { name: 'slow', include: ['test/slow/**/*.test.ts', ...SHORTENED_IN_OFFLINE], testTimeout: 900_000 } },
      { test: { name: 'real', include: ['test/real/**/*.test.ts'], testTimeout: 900_000, hookTimeout: 300_000 } },
    ],
  },
});
