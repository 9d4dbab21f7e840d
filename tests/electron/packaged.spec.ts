import { execFileSync } from 'node:child_process'
import { dirname, join, resolve } from 'node:path'
import { upgradesOf } from '../../src-main/games/index.ts'
import { listBackups } from '../../src-main/saves/backups.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { Player } from '../e2e/player.ts'
import { seedSave } from '../support/seed-save.ts'
import { expect, expectQuietLog, test } from './fixtures.ts'
import { appFolder, launchPlainly, runtime } from './runtime.ts'

/** What `npm run package -- --dir` makes of the runtime under test. It needs no network. */
function pack(output: string) {
  const args = ['scripts/task.mjs', 'package', '--linux', 'dir', `-c.directories.output=${output}`]
  const env = { ...process.env, WORLDSTAGE_ELECTRON: dirname(runtime), NO_UPDATE_NOTIFIER: '1' }
  execFileSync(process.execPath, args, { cwd: appFolder, env, stdio: 'pipe' })
  return join(
    output,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
    'worldstage',
  )
}

function stored(dataDir: string, id: string) {
  const saves = openSaves(dataDir, upgradesOf)
  try {
    return saves.slots.record(id)
  } finally {
    saves.db.close()
  }
}

test(
  'the packaged app, with its fuses set, plays and saves a Hard move',
  { tag: '@full' },
  async ({ env, dataDir }) => {
    const given = process.env.WORLDSTAGE_APP
    test.skip(!given && process.platform !== 'linux', 'WORLDSTAGE_APP names no packaged app')
    test.slow()
    const id = seedSave(dataDir, { game: 'global-resolution', level: 'hard' })
    const hardMoves = () =>
      stored(dataDir, id)
        .rounds.flatMap(({ steps }) => steps)
        .filter(({ move }) => move?.seat === 1).length
    const before = hardMoves()

    // With the fuses unset, or unpackaged, each of these would keep the game from its window.
    const unheeded = {
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: '--require=./missing.js',
      ELECTRON_RENDERER_URL: 'http://127.0.0.1:1/',
    }
    const executable = given ? resolve(given) : pack(join(dataDir, 'dist'))
    const app = launchPlainly(executable, ['--inspect-brk=0'], { env: { ...env, ...unheeded } })
    try {
      const page = await app.page()
      await page.getByRole('button', { name: 'Continue' }).click()
      const player = new Player(page, { byKeyboard: true })
      expect(await player.play({ most: 6 })).toBe(6)
      const { id: revision } = await player.decision()
      // The thread that makes it loads SQLite from beside the archive.
      await expect.poll(() => listBackups(dataDir)).toHaveLength(1)
      await app.stop('SIGKILL')
      expect(stored(dataDir, id).snapshot.revision).toBe(Number(revision))
      expect(hardMoves()).toBeGreaterThan(before)
      expectQuietLog(dataDir)
    } finally {
      await app.stop()
    }
  },
)
