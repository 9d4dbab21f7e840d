import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import buildOnce from '../support/build-once.ts'
import { expectMistake, withData, worldstage } from '../support/command.ts'
import { playerAt, socketBridge } from '../support/player.ts'
import { scratchFolder } from '../support/scratch.ts'
import { bin, firstLine, Host, stop } from '../support/serve.ts'

beforeAll(buildOnce)

function running(args, dataDir = scratchFolder()) {
  const child = spawn(process.execPath, [bin, ...args], { env: withData(dataDir) })
  onTestFinished(() => stop(child))
  return child
}

describe('the worldstage command', () => {
  it('prints its version', () => {
    expect(worldstage('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` })
  })

  it('lists its commands, each of which has help', () => {
    const commands = ['play', 'serve', 'simulate', 'cards', 'score', 'saves']
    const overview = worldstage('--help').stdout
    for (const command of commands) {
      expect(overview).toContain(`\n  ${command} `)
      const { status, stdout } = worldstage(command, '--help')
      expect(status).toBe(0)
      expect(stdout).toMatch(new RegExp(`^Usage: worldstage ${command}.*--data`, 's'))
    }
  })

  it('answers "help" with the help of the command that it names', () => {
    expect(worldstage('help', 'simulate').stdout).toMatch(/^Usage: worldstage simulate/)
  })

  it('lists the subcommands when one is missing, and nothing else', () => {
    const { stdout } = worldstage('saves', '--help')
    expect(worldstage('saves')).toMatchObject({ status: 2, stdout: '', stderr: stdout })
  })

  it.each([
    ['score', 1],
    ['cards --game globalization --pack', 1],
    ['saves import', 50],
  ])('reads no more for "%s" than %i MB', (command, megabytes) => {
    const file = join(scratchFolder(), 'huge')
    writeFileSync(file, Buffer.alloc(megabytes * 1024 * 1024 + 1))
    expectMistake(worldstage(...command.split(' '), file), `larger than ${megabytes} MB`)
  })

  it.each([
    ['simulat', 'The nearest is "simulate"'],
    ['--nonsense', "unknown option '--nonsense'"],
    ['serve --prot 0', 'Did you mean --port?'],
    ['serve --port 65536', 'from 0 to 65535'],
    ['serve --port', 'argument missing'],
    ['cards', '--game'],
    ['cards --game chess', 'no game "chess"'],
    ['score', 'missing required argument'],
  ])('answers "%s" with one line and status 2', (args, cause) => {
    expectMistake(worldstage(...args.split(' ')), cause)
  })

  it('ends quietly when its reader has left', async () => {
    const child = running(['cards', '--game', 'global-resolution'])
    child.stdout.destroy()
    const [complaint, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
    expect([status, complaint]).toEqual([0, ''])
  })

  it('serves the game to the browser when asked to, and says so', async () => {
    const child = running(['--browser', '--no-open', '--port', '0'])
    const [[notice], link] = await Promise.all([once(child.stderr, 'data'), firstLine(child)])
    expect(String(notice)).toContain('so the game is served to your browser.\n')
    expect(await (await fetch(link)).text()).toContain('<title>Worldstage')
  })
})

describe('cards', () => {
  const cards = (game) => JSON.parse(worldstage('cards', '--game', game, '--json').stdout)

  it("lists Global Resolution's 102 Crises of 11 types and 61 Developments", () => {
    const { crises, developments } = cards('global-resolution')
    expect([crises.length, developments.length]).toEqual([102, 61])
    expect(new Set(crises.map(({ type }) => type)).size).toBe(11)
  })

  it("lists Globalization's 36 companies, as JSON and as a table", () => {
    const { companies } = cards('globalization')
    expect(companies).toHaveLength(36)
    const { stdout } = worldstage('cards', '--game', 'globalization')
    expect(stdout).toMatch(/^Companies \(36\)\n.*\n.*Name.*Region.*Industry/)
    for (const { name } of companies) expect(stdout).toContain(name)
  })
})

describe('serve', () => {
  it('comes back from a kill with the same link and the same decision', async () => {
    const host = new Host(scratchFolder())
    onTestFinished(() => host.stop())
    const link = await host.start()
    const player = playerAt(await socketBridge(link))
    await player.start('globalization')
    const left = await player.play(3)

    expect(await host.restart()).toBe(link)
    const found = await playerAt(await socketBridge(link)).open(left.id)
    expect(found.board).toEqual(left.board)
    expect(readFileSync(join(host.dataDir, 'worldstage.log'), 'utf8')).not.toContain(link.split('=')[1])
  })

  it('prints its link as JSON, and keeps its data in WORLDSTAGE_DATA', async () => {
    const dataDir = join(scratchFolder(), 'new folder')
    const { link } = JSON.parse(
      await firstLine(running(['serve', '--json', '--no-open', '--port', '0'], dataDir)),
    )
    expect((await fetch(link)).status).toBe(200)
    expect(existsSync(join(dataDir, 'worldstage.db'))).toBe(true)
  })

  it.skipIf(process.platform === 'win32')('stops cleanly on Ctrl+C, with a page open', async () => {
    const child = running(['serve', '--no-open', '--port', '0'])
    await playerAt(await socketBridge(await firstLine(child))).start('globalization')
    await stop(child, 'SIGINT')
    expect(child.exitCode).toBe(0)
  })

  it('moves off its usual port when that is taken, but never off one that was asked for', async () => {
    const first = new URL(await firstLine(running(['serve', '--no-open'])))
    const second = new URL(await firstLine(running(['serve', '--no-open'])))
    expect(second.port).not.toBe(first.port)
    expectMistake(worldstage('serve', '--no-open', '--port', first.port), `Port ${first.port} is in use.`)
  })

  it('names a data folder that cannot be used', () => {
    const file = join(scratchFolder(), 'a file')
    writeFileSync(file, '')
    expectMistake(worldstage('serve', '--no-open', '--port', '0', '--data', file), 'folder')
  })
})
