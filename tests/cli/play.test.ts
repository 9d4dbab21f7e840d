import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { playCommand } from '../../src-main/cli/play.ts'
import { serve } from '../../src-main/cli/serve.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'

vi.mock('../../src-main/cli/serve.ts', async (original) => ({ ...(await original()), serve: vi.fn() }))

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  vi.mocked(serve).mockClear()
})

const fetches = `require('node:fs').writeFileSync(process.argv[2] + '/path.txt', 'electron')`

/** Puts a script in Electron's place, which notes how it was started. */
function runtimeIn(folder: string, status = 0) {
  const note = 'printf "%s\\n" "$0" "$WORLDSTAGE_DATA:$ELECTRON_RUN_AS_NODE" "$@" > "$1/started"'
  writeFiles(folder, { electron: `#!/bin/sh\n${note}\nexit ${status}` })
  chmodSync(join(folder, 'electron'), 0o755)
  return folder
}

async function play({ display = ':1', fetcher = fetches, status = 0, chosen = '', user = 1000, args = [] }) {
  const root = writeFiles(scratchFolder(), { 'scripts/fetch-electron.ts': fetcher })
  runtimeIn(join(root, 'node_modules/electron/dist'), status)
  vi.stubEnv('DISPLAY', display)
  vi.stubEnv('WAYLAND_DISPLAY', '')
  vi.stubEnv('WORLDSTAGE_DATA', '/saves')
  vi.stubEnv('WORLDSTAGE_ELECTRON', chosen)
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
  vi.spyOn(process, 'getuid').mockReturnValue(user)
  const said = vi.spyOn(console, 'error').mockReturnValue()
  await playCommand({ root }).parseAsync(args, { from: 'user' })
  return {
    root,
    said: said.mock.calls.flat(),
    fetched: existsSync(join(root, 'node_modules/electron/path.txt')),
    started: () => readFileSync(join(root, 'started'), 'utf8').trim().split('\n'),
  }
}

describe.runIf(process.platform === 'linux')('play', () => {
  it('fetches the runtime and opens it as Electron, on the same data folder', async () => {
    const { root, started } = await play({})
    expect(started()).toEqual([join(root, 'node_modules/electron/dist/electron'), '/saves:', root])
    expect(serve).not.toHaveBeenCalled()
  })

  it('opens the runtime in WORLDSTAGE_ELECTRON, and fetches none', async () => {
    const chosen = runtimeIn(scratchFolder())
    const { started, fetched } = await play({ chosen })
    expect([started()[0], fetched]).toEqual([join(chosen, 'electron'), false])
  })

  it.each([
    ['gone', 'which does not exist'],
    ['dist/electron', 'which is a file'],
    ['', 'which holds no electron'],
  ])('refuses a WORLDSTAGE_ELECTRON of "%s", %s', async (path, cause) => {
    const chosen = join(writeFiles(scratchFolder(), { 'dist/electron': '' }), path)
    await expect(play({ chosen })).rejects.toThrow(`WORLDSTAGE_ELECTRON names ${chosen}, ${cause}`)
  })

  it('turns the sandbox off for root, and says so', async () => {
    const { started, said } = await play({ user: 0 })
    expect(started()).toContain('--no-sandbox')
    expect(said).toEqual([expect.stringContaining('no sandbox')])
  })

  it('hands the window a file by its whole path', async () => {
    const file = join(writeFiles(scratchFolder(), { 'my game': '' }), 'my game')
    const { started } = await play({ args: [relative('.', file)] })
    expect(started().at(-1)).toBe(file)
  })

  it.each([
    ['There is no display', { display: '' }, false],
    ['No window is wanted', { args: ['--browser'] }, false],
    ['Electron is not to be had here', { fetcher: 'process.exit(1)' }, false],
    ['The window failed', { status: 1 }, true],
  ])('turns to the browser with "%s"', async (reason, setting, fetchesRuntime) => {
    const { said, fetched } = await play(setting)
    expect(said.at(-1)).toBe(`${reason}, so the game is served to your browser.`)
    expect(fetched).toBe(fetchesRuntime)
    expect(serve).toHaveBeenCalledOnce()
  })
})
