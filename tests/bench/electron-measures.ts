import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { sum } from '../../src-main/engine/lists.ts'
import { appFolder, envFor, launchInspected, openDisplay } from '../electron/runtime.ts'
import { writeFiles } from '../support/scratch.ts'
import { seedSave } from '../support/seed-save.ts'
import { launchTimes } from './electron-launch.ts'
import { rounded } from './measure.ts'

const games = 10
const settleMs = 15_000
const thinkMs = 30_000

/** The least that Electron can show, in a window of the game's size. */
const emptyApp = {
  'package.json': '{"name":"empty","main":"main.js"}',
  'index.html': '<!doctype html><button>Empty</button>',
  'main.js': `const { app, BrowserWindow } = require('electron')
    app.setPath('userData', process.env.WORLDSTAGE_DATA)
    app.commandLine.appendSwitch('no-proxy-server')
    app.whenReady().then(() => {
      require('electron').session.defaultSession.setSpellCheckerLanguages([])
      new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html')
    })`,
}

/** Linux can share out the pages that processes have in common. Elsewhere they count once for each. */
function kilobytesOf({ pid, memory }) {
  if (process.platform !== 'linux') return memory.workingSetSize
  return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
}

/** All of an app's processes, while nobody touches it. No collection of garbage is forced. */
async function atRest(app) {
  const metrics = () => app.evaluate(({ app }) => app.getAppMetrics())
  const seconds = (processes) => sum(processes.map(({ cpu }) => cpu.cumulativeCPUUsage))
  await wait(settleMs)
  const before = await metrics()
  await wait(thinkMs)
  const after = await metrics()
  return {
    cpu: (100_000 * (seconds(after) - seconds(before))) / thinkMs,
    megabytes: sum(after.map(kilobytesOf)) / 1024,
  }
}

/** Runs in the page: confirms each decision as it starts, and then asks for a rematch. */
async function playGame() {
  const { document, requestAnimationFrame } = globalThis
  const rematch = () =>
    [...document.querySelectorAll('button')].find((button) => button.textContent.includes('Rematch'))
  while (!document.querySelector('[aria-label="Scores"]')) {
    if (document.querySelector('[data-decision]')) document.querySelector('#primary').click()
    await new Promise(requestAnimationFrame)
  }
  rematch().click()
}

async function inWindow({ folder, env }, work) {
  const launched = await launchInspected([folder], env)
  return work(launched).finally(() => launched.app.close())
}

async function beforeAndAfterGames({ app, page }) {
  const asked = () => page.locator('[data-decision]').waitFor({ timeout: 0 })
  await page.getByRole('button', { name: 'Continue' }).click()
  await asked()
  const first = await atRest(app)
  for (let game = 0; game < games; game++) {
    await page.evaluate(playGame)
    await asked()
  }
  return [first, await atRest(app)]
}

const [folder, output] = process.argv.slice(2)
const display = await openDisplay()
try {
  const dataDir = join(folder, 'data')
  seedSave(dataDir, { game: 'global-resolution', players: 6, level: 'hard' })
  const game = { folder: appFolder, env: envFor(display, dataDir), ready: 'Continue' }
  const emptyFolder = writeFiles(join(folder, 'empty'), emptyApp)
  const empty = { folder: emptyFolder, env: envFor(display, emptyFolder), ready: 'Empty' }

  const [emptyMs, gameMs] = await launchTimes([empty, game])
  const bare = await inWindow(empty, ({ app }) => atRest(app))
  const [first, last] = await inWindow(game, beforeAndAfterGames)
  const row = (measure, ofEmpty, ofGame, comparison = '') => ({
    measure,
    'empty window': rounded(ofEmpty, 2),
    Worldstage: rounded(ofGame, 2),
    comparison,
  })
  const above = ({ cpu }) => `${rounded(cpu - bare.cpu, 2)} above`
  const rows = [
    row('launch to Home, ms', emptyMs, gameMs, `${rounded(gameMs / emptyMs, 2)} times`),
    row('memory at turn 1, MB', bare.megabytes, first.megabytes),
    row(
      `memory after ${games} games, MB`,
      bare.megabytes,
      last.megabytes,
      `${rounded(100 * (last.megabytes / first.megabytes - 1))}% over turn 1`,
    ),
    row('CPU at turn 1, % of a core', bare.cpu, first.cpu, above(first)),
    row(`CPU after ${games} games, % of a core`, bare.cpu, last.cpu, above(last)),
  ]
  writeFileSync(output, JSON.stringify(rows))
} finally {
  display.close()
}
