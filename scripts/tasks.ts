import { Mistake } from '../src-main/engine/mistake.ts'
import { readyBuild } from './launcher/checkout.mjs'
import { giveUp } from './launcher/shell.mjs'
import { test } from './test.ts'
import { run, runScript } from './tools.ts'

function runOnBuild(script: string, args: string[]): boolean {
  process.env.WORLDSTAGE_BUILD = readyBuild()
  return runScript(script, ...args)
}

/** What package.json's scripts do. Each tells whether it passed. */
const tasks: Record<string, (args: string[]) => boolean | Promise<boolean>> = {
  bench: (names) => runOnBuild('tests/bench/index.ts', names),
  build() {
    readyBuild()
    return true
  },
  check() {
    const results = [
      run('prettier', '--check', '.'),
      run('tsc', '-p', '.'),
      run('vue-tsc', '-p', 'src-renderer'),
      run('eslint', '--max-warnings=0', '.'),
      run('depcruise', 'src-main', 'src-preload', 'src-renderer'),
      run('knip'),
    ]
    return results.every(Boolean)
  },
  coverage(filters) {
    process.env.WORLDSTAGE_BUILD = readyBuild()
    return run('vitest', 'run', '--coverage', ...filters)
  },
  async dev(args) {
    const { develop } = await import('./dev.ts')
    return develop(args)
  },
  fit: (args) => runScript('scripts/fit/index.ts', ...args),
  format: () => run('prettier', '--write', '--log-level=warn', '.'),
  screenshots: () => runOnBuild('tests/e2e/screenshots.ts', []),
  test,
  'test:full'(filters) {
    process.env.WORLDSTAGE_FULL = '1'
    return test(filters)
  },
  package(args) {
    readyBuild()
    return run('electron-builder', '--config', 'build/electron-builder.ts', '--publish', 'never', ...args)
  },
}

export async function runTask(name: string, args: string[]): Promise<void> {
  const task =
    tasks[name] ?? giveUp(`There is no task "${name}". Choose from ${Object.keys(tasks).join(', ')}.`)
  try {
    if (!(await task(args))) process.exitCode = 1
  } catch (error) {
    if (error instanceof Mistake) giveUp(error.message)
    throw error
  }
}
