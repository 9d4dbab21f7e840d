import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { bin } from '../support/serve.ts'

export function percentile(samples, share) {
  const sorted = samples.toSorted((one, other) => one - other)
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]
}

export const rounded = (number, places = 1) => Number(number.toFixed(places))

/** The median of five one-second samples, after four to warm up. `step` gives how many units it did. */
export function perSecond(step) {
  const samples = Array.from({ length: 9 }, () => {
    const started = performance.now()
    let units = 0
    while (performance.now() - started < 1000) units += step()
    return units / ((performance.now() - started) / 1000)
  })
  return Math.round(percentile(samples.slice(4), 0.5))
}

export async function millisecondsOf(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'worldstage-bench-'))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** Runs the built `simulate`, and adds the process's peak memory to its JSON. */
export function simulate(...args) {
  const reportPeak = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`
  const command = ['--import', reportPeak, bin, 'simulate', '--json', ...args.map(String)]
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' })
  if (status !== 0) throw new Error(stderr)
  return { ...JSON.parse(stdout), peakMb: Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024) }
}

/** A game for a number of players, as printed. */
export function printedSetup({ info }, players) {
  return { sides: info.sides.slice(0, players).map(({ id }) => id), rules: [] }
}
