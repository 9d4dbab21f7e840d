import { exec, spawn } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { describe, expect, it, onTestFinished } from 'vitest'
import { root } from '../../scripts/launcher/checkout.mjs'
import { playerAt, socketBridge } from '../support/player.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'
import { firstLine, stop } from '../support/serve.ts'

/** An installed copy has to stand on its own build. */
const env = { ...process.env, WORLDSTAGE_BUILD: undefined, NODE_ENV: undefined }
const npm = (command: string, cwd: string) => promisify(exec)(`npm ${command}`, { cwd, env })

async function tarball() {
  const folder = scratchFolder()
  await npm(`pack --pack-destination "${folder}"`, root)
  return join(folder, readdirSync(folder)[0])
}

// Windows has a script of npm's own in place of a link to the command.
describe.runIf(process.env.WORLDSTAGE_FULL && process.platform !== 'win32')('installed elsewhere', () => {
  it.each([
    ["npm pack's tarball", tarball],
    ['the git URL of the last commit', () => `git+${pathToFileURL(root).href}`],
  ])('worldstage runs the game, from %s', { timeout: 600_000 }, async (_name, source) => {
    const cwd = writeFiles(scratchFolder(), { 'package.json': '{"private":true}' })
    await npm(`install --no-audit --prefer-offline "${await source()}"`, cwd)
    expect(readdirSync(join(cwd, 'node_modules/worldstage'))).not.toContain('src-main')

    const args = ['--browser', '--no-open', '--port', '0', '--data', 'saves']
    const host = spawn(join(cwd, 'node_modules/.bin/worldstage'), args, { cwd, env })
    onTestFinished(() => stop(host))
    const link = await firstLine(host)
    expect(await (await fetch(link)).text()).toContain('<title>Worldstage')
    const player = playerAt(await socketBridge(link))
    const start = await player.start('globalization')
    expect((await player.play(3)).board).not.toEqual(start.board)
  })
})
