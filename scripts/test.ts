import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { findRuntime } from '../src-main/cli/electron-runtime.ts'
import { provideChromium } from './chromium.ts'
import { runConfined } from './confinement.ts'
import { readyBuild, root } from './launcher/checkout.mjs'
import { say } from './launcher/shell.mjs'
import { run, toolPath } from './tools.ts'

interface Counts {
  passed: number
  failed: number
  skipped: number
}

const vitestReport = z
  .object({ numPassedTests: z.number(), numFailedTests: z.number(), numTotalTests: z.number() })
  .transform(({ numPassedTests: passed, numFailedTests: failed, numTotalTests: total }) => {
    return { passed, failed, skipped: total - passed - failed }
  })

const playwrightReport = z
  .object({ stats: z.object({ expected: z.number(), unexpected: z.number(), skipped: z.number() }) })
  .transform(({ stats }) => ({ passed: stats.expected, failed: stats.unexpected, skipped: stats.skipped }))

/** These pack the app, start many processes or play many whole games. */
const longTests = [
  'tests/build/install.test.ts',
  'tests/build/pack.test.ts',
  'tests/cli/program.test.ts',
  'tests/games/global-resolution/bot/hard.test.ts',
  'tests/games/global-resolution/bot/manners.test.ts',
  'tests/games/globalization/bot/levels.test.ts',
  'tests/saves/kill.test.ts',
]
const oneFailure: Counts = { passed: 0, failed: 1, skipped: 0 }

/**
 * Runs the tests, or their files that match `filters`, and ends with the counts of all together.
 * WORLDSTAGE_FULL adds the long ones. As `only`, it runs just the files and journeys that a plain run leaves out.
 */
export function test(filters: string[]): boolean {
  // A wrong WORLDSTAGE_ELECTRON is refused here, before minutes of other tests.
  if (!findRuntime(root))
    say('There is no Electron to test in. "npm start" fetches one, or WORLDSTAGE_ELECTRON names one.')
  process.env.WORLDSTAGE_BUILD = readyBuild()
  const reports = mkdtempSync(join(tmpdir(), 'worldstage-reports-'))
  // The tests start the same program hundreds of times.
  process.env.NODE_COMPILE_CACHE = join(reports, 'compiled')
  const runs = [runVitest, runJourneys, runElectron].map((runner) =>
    runner(join(reports, `${runner.name}.json`), filters),
  )
  rmSync(reports, { recursive: true })

  const total = (count: keyof Counts) => runs.reduce((sum, counts) => sum + counts[count], 0)
  console.log(`\n${total('passed')} passed, ${total('failed')} failed, ${total('skipped')} skipped`)
  return total('failed') === 0 && total('passed') > 0
}

function runVitest(report: string, filters: string[]): Counts {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`]
  return countsIn(
    report,
    vitestReport,
    run('vitest', 'run', '--passWithNoTests', ...reporters, ...vitestFiles(filters)),
  )
}

function vitestFiles(filters: string[]): string[] {
  const { WORLDSTAGE_FULL: full } = process.env
  if (filters.length > 0) return filters
  if (full === 'only') return longTests
  return full ? [] : longTests.map((file) => `--exclude=${file}`)
}

function runJourneys(report: string, filters: string[]): Counts {
  if (!provideChromium()) {
    say('The journeys need a browser. Install Chrome, Edge or Chromium, or name one in WORLDSTAGE_CHROMIUM.')
    return oneFailure
  }
  const passed = run(
    'playwright',
    ...playwrightArgs(report, filters),
    '--project=whole games',
    '--project=journeys',
  )
  return countsIn(report, playwrightReport, passed)
}

function runElectron(report: string, filters: string[]): Counts {
  // The app keeps a cache of its own.
  delete process.env.NODE_COMPILE_CACHE
  const passed = runConfined(toolPath('playwright'), ...playwrightArgs(report, filters), '--project=electron')
  const counts = countsIn(report, playwrightReport, passed)
  if (!process.env.WORLDSTAGE_NEEDS_ELECTRON || (counts.skipped === 0 && counts.passed + counts.failed > 0))
    return counts
  say('WORLDSTAGE_NEEDS_ELECTRON is set, and Electron tests were skipped.')
  return { ...counts, failed: counts.failed + Math.max(counts.skipped, 1), skipped: 0 }
}

function playwrightArgs(report: string, filters: string[]): string[] {
  process.env.PLAYWRIGHT_JSON_OUTPUT_FILE = report
  return ['test', '--pass-with-no-tests', '--reporter=list,json', ...filters]
}

/** A runner can fail with no failed test, as when a file does not load. That counts as one. */
function countsIn(report: string, schema: z.ZodType<Counts>, runnerPassed: boolean): Counts {
  if (!existsSync(report)) return oneFailure
  const counts = schema.parse(JSON.parse(readFileSync(report, 'utf8')))
  return { ...counts, failed: Math.max(counts.failed, runnerPassed ? 0 : 1) }
}
