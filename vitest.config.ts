import { defineConfig } from 'vitest/config'

/** These mock modules or start processes, so each file needs a worker of its own. The rest share their imports. */
const isolated = [
  'tests/{build,cli,desktop,platform,scripts,upgrades}/**/*.test.ts',
  'tests/api/files.test.ts',
]

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // The limit only catches hangs. Speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      // Components are left to the browser journeys, which this does not see.
      include: ['src-*/**/*.ts'],
      reporter: ['text-summary', 'html'],
      reportOnFailure: true,
    },
    projects: [
      { extends: true, test: { name: 'isolated', include: isolated } },
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: isolated, isolate: false },
      },
    ],
  },
})
