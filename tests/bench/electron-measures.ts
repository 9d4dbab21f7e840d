import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { appFolder, envFor, openDisplay } from '../electron/runtime.ts'
import { writeFiles } from '../support/scratch.ts'
import { seedSave } from '../support/seed-save.ts'
import { launchTimes } from './electron-launch.ts'
import { launchProbed } from './electron-probe.ts'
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

/** All of an app's processes, while nobody touches it. The benchmark forces no collection of garbage. */
async function atRest(app) {
  await wait(settleMs)
  const before = await app.cpuSeconds()
  await wait(thinkMs)
  const after = await app.cpuSeconds()
  return { cpu: (100_000 * (after - before)) / thinkMs, megabytes: await app.megabytes() }
}

/** Runs in the page: presses Continue or Rematch, and waits for the first decision. */
async function enterGame() {
  const { document, requestAnimationFrame } = globalThis
  const way = () =>
    [...document.querySelectorAll('button')].find((button) => /Continue|Rematch/.test(button.textContent))
  while (!way()) await new Promise(requestAnimationFrame)
  way().click()
  while (!document.querySelector('[data-decision]')) await new Promise(requestAnimationFrame)
}

/** Runs in the page: confirms each decision as it starts. */
async function playGame() {
  const { document, requestAnimationFrame } = globalThis
  while (!document.querySelector('[aria-label="Scores"]')) {
    if (document.querySelector('[data-decision]')) document.querySelector('#primary').click()
    await new Promise(requestAnimationFrame)
  }
}

async function inWindow(subject, work) {
  const app = await launchProbed(subject)
  return work(app).finally(() => app.stop())
}

async function beforeAndAfterGames(app) {
  await app.inPage(enterGame)
  const first = await atRest(app)
  for (let game = 0; game < games; game++) {
    await app.inPage(playGame)
    await app.inPage(enterGame)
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
  const bare = await inWindow(empty, atRest)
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
