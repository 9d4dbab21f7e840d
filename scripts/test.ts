import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { provideChromium } from './chromium.ts'
import { readyBuild } from './launcher/checkout.mjs'
import { giveUp } from './launcher/shell.mjs'
import { run } from './tools.ts'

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

/** Runs both test runners, or their files that match `filters`, and ends with the counts of both together. */
export function test(filters: string[]): boolean {
  process.env.WORLDSTAGE_BUILD = readyBuild()
  if (!provideChromium()) {
    giveUp(
      'The tests need Chromium. Run "npx playwright install chromium", or name one in WORLDSTAGE_CHROMIUM.',
    )
  }
  const reports = mkdtempSync(join(tmpdir(), 'worldstage-reports-'))
  const runs = [
    runVitest(join(reports, 'unit.json'), filters),
    runPlaywright(join(reports, 'e2e.json'), filters),
  ]
  rmSync(reports, { recursive: true })

  const total = (count: keyof Counts) => runs.reduce((sum, counts) => sum + counts[count], 0)
  console.log(`\n${total('passed')} passed, ${total('failed')} failed, ${total('skipped')} skipped`)
  return total('failed') === 0 && total('passed') > 0
}

function runVitest(report: string, filters: string[]): Counts {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`]
  const passed = run('vitest', 'run', '--passWithNoTests', ...reporters, ...filters)
  return countsIn(report, vitestReport, passed)
}

function runPlaywright(report: string, filters: string[]): Counts {
  process.env.PLAYWRIGHT_JSON_OUTPUT_FILE = report
  const passed = run('playwright', 'test', '--pass-with-no-tests', '--reporter=list,json', ...filters)
  return countsIn(report, playwrightReport, passed)
}

/** A runner can fail with no failed test, as when a file does not load. That counts as one. */
function countsIn(report: string, schema: z.ZodType<Counts>, runnerPassed: boolean): Counts {
  if (!existsSync(report)) return { passed: 0, failed: 1, skipped: 0 }
  const counts = schema.parse(JSON.parse(readFileSync(report, 'utf8')))
  return { ...counts, failed: Math.max(counts.failed, runnerPassed ? 0 : 1) }
}
