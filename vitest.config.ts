import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The limit only catches hangs. Speed is measured by the benchmarks.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
})
