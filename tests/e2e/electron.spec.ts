import { _electron, chromium, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { root } from '../../scripts/launcher/checkout.mjs'
import { installedRuntime } from '../../src-main/cli/electron-runtime.ts'
import { hasDisplay } from '../../src-main/cli/session.ts'
import { stop } from '../support/serve.ts'
import { expect, test, watchForFaults } from './fixtures.ts'

const runtime = installedRuntime(root)
const packagedApp = process.env.WORLDSTAGE_APP

const withData = (dataDir) => ({ ...process.env, ELECTRON_RUN_AS_NODE: undefined, WORLDSTAGE_DATA: dataDir })

/** The list of results shows a skip without its reason. */
function skipUnless(condition, lack: string) {
  if (!condition) console.log(`Skipped "${test.info().title}": ${lack}.`)
  test.skip(!condition, lack)
}

/** Plays through the real preload, so SQLite and a bot's thread have both had to work. Gives the game's id. */
async function playSomeMoves(page: Page) {
  await expect(page.getByText('Global Resolution').first()).toBeVisible()
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  return page.evaluate(async () => {
    const bridge = window.worldstage
    const choices = await bridge.request('games.defaults', { game: 'global-resolution' })
    const { id } = (await bridge.request('games.start', choices.value)).value
    await new Promise((done) => {
      let moves = 0
      const leave = bridge.onPush(({ update: { revision, decision } }) => {
        if (!decision) return
        if (++moves > 12) return done(leave())
        const { action } = decision.options.find((option) => option.id === decision.initial)
        void bridge.request('table.act', { revision, action })
      })
      void bridge.request('table.open', { id })
    })
    return id
  })
}

/** Any more lines would tell of trouble, such as a worker that could not start. */
function expectQuietLog(dataDir: string) {
  expect(readFileSync(join(dataDir, 'worldstage.log'), 'utf8')).toMatch(/^\S+ Worldstage \S+ started.*\n$/)
}

test('the real app plays a game and has it after a restart', async ({ dataDir }) => {
  skipUnless(runtime, 'no Electron runtime is installed ("npx install-electron" fetches one)')
  skipUnless(hasDisplay(), 'there is no display')
  const launch = () => _electron.launch({ executablePath: runtime, args: [root], env: withData(dataDir) })

  const app = await launch()
  const faults = watchForFaults(app.context())
  const id = await playSomeMoves(await app.firstWindow()).finally(() => app.close())
  expect(faults).toEqual([])
  expectQuietLog(dataDir)

  const again = await launch()
  try {
    const page = await again.firstWindow()
    await page.waitForURL('app://worldstage/**')
    const saves = await page.evaluate(() => window.worldstage.request('saves.list', {}))
    expect(saves.value).toMatchObject([{ id }])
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
