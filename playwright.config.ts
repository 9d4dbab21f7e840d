import { defineConfig } from '@playwright/test'
import { findChromium, quietFlags } from './scripts/chromium.ts'

export default defineConfig({
  testDir: 'tests/e2e',
  // The longest start first, so that no worker is left to finish one alone.
  projects: [
    { name: 'whole games', testMatch: 'whole-game.spec.ts' },
    { name: 'journeys', testMatch: '*.spec.ts', testIgnore: 'whole-game.spec.ts' },
    // Real keys are typed by xdotool, which is for Linux alone.
    {
      name: 'electron',
      testDir: 'tests/electron',
      outputDir: 'test-results/electron',
      testIgnore: process.platform === 'linux' ? [] : 'native.spec.ts',
    },
  ],
  globalSetup: './tests/support/build-once.ts',
  grep: process.env.WORLDSTAGE_FULL === 'only' ? /@full/ : undefined,
  grepInvert: process.env.WORLDSTAGE_FULL ? undefined : /@full/,
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // The limits only catch hangs. Speed is measured by the benchmarks.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    // Drawing motion without a graphics card is slow, and contrast cannot be judged half way through a fade.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: quietFlags },
  },
})
