import { _electron, chromium, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { root } from '../../scripts/launcher/checkout.mjs'
import { installedRuntime } from '../../src-main/cli/electron-runtime.ts'
import { hasDisplay } from '../../src-main/cli/session.ts'
import { stop } from '../support/serve.ts'
import { expect, test, watchForFaults } from './fixtures.ts'
import { Player } from './player.ts'

const runtime = installedRuntime(root)
const packagedApp = process.env.WORLDSTAGE_APP

const withData = (dataDir) => ({ ...process.env, ELECTRON_RUN_AS_NODE: undefined, WORLDSTAGE_DATA: dataDir })

/** The list of results shows a skip without its reason. */
function skipUnless(condition, lack: string) {
  if (!condition) console.log(`Skipped "${test.info().title}": ${lack}.`)
  test.skip(!condition, lack)
}

/** Plays in the real window, so the preload, SQLite and a bot's thread have all had to work. Gives the next decision. */
async function playSomeMoves(page: Page) {
  const player = new Player(page)
  await player.startGame('Global Resolution', 'desktop')
  expect(await player.play({ most: 12 })).toBe(12)
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  return player.decision()
}

/** Any more lines would tell of trouble, such as a worker that could not start. */
function expectQuietLog(dataDir: string) {
  expect(readFileSync(join(dataDir, 'worldstage.log'), 'utf8')).toMatch(/^\S+ Worldstage \S+ started.*\n$/)
}

test('the real app plays a game and has it after a restart', async ({ dataDir }) => {
  // The workflow installs both, so there a skip would hide a fault.
  if (process.env.GITHUB_ACTIONS) expect([runtime, hasDisplay()]).toEqual([expect.any(String), true])
  skipUnless(runtime, 'no Electron runtime is installed ("npx install-electron" fetches one)')
  skipUnless(hasDisplay(), 'there is no display')
  // On Windows, Playwright quotes each argument, and the root's last backslash would escape the quote.
  const options = { executablePath: runtime, args: ['.'], cwd: root, chromiumSandbox: true }
  const launch = () => _electron.launch({ ...options, env: withData(dataDir) })

  const app = await launch()
  const faults = watchForFaults(app.context())
  const { id } = await playSomeMoves(await app.firstWindow()).finally(() => app.close())
  expect(faults).toEqual([])
  expectQuietLog(dataDir)

  const again = await launch()
  try {
    const page = await again.firstWindow()
    await page.getByRole('button', { name: 'Continue' }).click()
    expect(await new Player(page).decision()).toMatchObject({ id })
  } finally {
    await again.close()
  }
})

test('the packaged app plays a game', async ({ dataDir }) => {
  skipUnless(packagedApp, 'WORLDSTAGE_APP names no packaged app')
  // Its fuses shut out Node's inspector, which Playwright's own launcher needs.
  const app = spawn(resolve(packagedApp), ['--remote-debugging-port=0'], { env: withData(dataDir) })
  try {
    let output = ''
    app.stderr.on('data', (text) => (output += text))
    await expect.poll(() => output, { timeout: 60_000 }).toMatch(/ws:\/\/\S+\s/)
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(output)[0])).contexts()
    await playSomeMoves(context.pages()[0] ?? (await context.waitForEvent('page')))
    expectQuietLog(dataDir)
  } finally {
    await stop(app)
  }
})
