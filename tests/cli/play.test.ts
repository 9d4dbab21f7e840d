import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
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

const fetches = `require('node:fs').writeFileSync(__dirname + '/path.txt', 'electron')`

/** Plays in a checkout whose Electron is a script that notes how it was started. */
async function play({ display = ':1', installer = fetches, status = 0, args = [] }) {
  const root = scratchFolder()
  const electron = writeFiles(join(root, 'node_modules/electron'), {
    'install.js': installer,
    'dist/electron': `#!/bin/sh\necho "$WORLDSTAGE_DATA:$ELECTRON_RUN_AS_NODE" > "$1/started"\nexit ${status}`,
  })
  chmodSync(join(electron, 'dist/electron'), 0o755)
  vi.stubEnv('DISPLAY', display)
  vi.stubEnv('WAYLAND_DISPLAY', '')
  vi.stubEnv('WORLDSTAGE_DATA', '/saves')
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
  const said = vi.spyOn(console, 'error').mockReturnValue()
  await playCommand({ root }).parseAsync(args, { from: 'user' })
  return { root, said: said.mock.calls.flat(), fetched: existsSync(join(electron, 'path.txt')) }
}

describe.runIf(process.platform === 'linux')('play', () => {
  it('fetches the runtime and opens it as Electron, on the same data folder', async () => {
    const { root } = await play({})
    expect(readFileSync(join(root, 'started'), 'utf8')).toBe('/saves:\n')
    expect(serve).not.toHaveBeenCalled()
  })

  it.each([
    ['There is no display', { display: '' }, false],
    ['No window is wanted', { args: ['--browser'] }, false],
    ['Electron is not to be had here', { installer: 'process.exit(1)' }, false],
    ['The window failed', { status: 1 }, true],
  ])('turns to the browser with "%s"', async (reason, setting, fetchesRuntime) => {
    const { said, fetched } = await play(setting)
    expect(said.at(-1)).toBe(`${reason}, so the game is served to your browser.`)
    expect(fetched).toBe(fetchesRuntime)
    expect(serve).toHaveBeenCalledOnce()
  })
})
