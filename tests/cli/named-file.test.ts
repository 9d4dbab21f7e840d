import { spawn } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import buildOnce from '../support/build-once.ts'
import { expectMistake, withData, worldstage } from '../support/command.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'
import { bin, firstLine, stop } from '../support/serve.ts'

beforeAll(buildOnce)

describe('a file named on the command line', () => {
  it('is imported, and the link leads to it, though it has no extension', async () => {
    const cwd = scratchFolder()
    cpSync(new URL('../fixtures/format-1/trade.worldstage', import.meta.url), join(cwd, 'friday'))
    const host = spawn(process.execPath, [bin, 'friday', '--port', '0'], { cwd, env: withData(cwd) })
    onTestFinished(() => stop(host))
    const link = await firstLine(host)
    await stop(host)
    const [{ id }] = JSON.parse(worldstage('saves', 'list', '--json', '--data', cwd).stdout)
    expect(new URL(link).hash).toBe(`#/table/${id}`)
  })

  it('is refused with its cause if it holds no game', () => {
    const file = join(writeFiles(scratchFolder(), { 'notes.txt': 'Buy milk' }), 'notes.txt')
    const { status, stdout, stderr } = worldstage(file, '--port', '0')
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).toMatch(/notes\.txt cannot be opened\. .*not a Worldstage/)
  })

  it.each([
    ['gone.worldstage', 'There is no file gone.worldstage'],
    ['play gone', 'There is no file gone'],
    ['.', 'is a folder'],
    ['one.worldstage two.worldstage', 'one file at a time'],
    ['save list', 'The nearest is "saves"'],
  ])('is refused in "%s"', (words, cause) => {
    expectMistake(worldstage(...words.split(' ')), cause)
  })
})
