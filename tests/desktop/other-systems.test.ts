import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { upgradesOf } from '../../src-main/games/index.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { saveFile } from '../support/save-file.ts'
import { scratchFolder } from '../support/scratch.ts'
import { workerUrl } from '../support/serve.ts'
import { electronDouble } from './double/electron.ts'

const patience = { timeout: 30_000 }

async function launchOn(platform, beforeReady = (app) => void app) {
  const { electron, seen } = electronDouble()
  const dataDir = scratchFolder()
  // SQLite's binary is chosen by platform, so it has to be loaded before the pretence.
  openSaves(dataDir, upgradesOf).db.close()
  // Should the real package ever be reached, this keeps it from downloading a runtime.
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', dataDir)
  vi.stubEnv('WORLDSTAGE_DATA', dataDir)
  vi.resetModules()
  vi.doMock('electron', () => electron)
  const { startDesktop } = await import('../../src-main/desktop/app.ts')
  vi.stubGlobal(
    'process',
    Object.create(process, { platform: { value: platform }, argv: { value: [] }, on: { value: vi.fn() } }),
  )
  onTestFinished(async () => {
    electron.app.emit('will-quit', new Event('will-quit'))
    await vi.waitUntil(() => seen.hasExited, patience)
    vi.unstubAllGlobals()
  })
  startDesktop({ workerUrl })
  beforeReady(electron.app)
  electron.app.emit('ready')
  await vi.waitUntil(() => seen.menu.length > 0, patience)
  return { app: electron.app, seen }
}

const expectTableIn = (window) => vi.waitFor(() => expect(window()?.url).toContain('#/table/'), patience)

describe('on macOS', () => {
  it('the app stays in the Dock with its window closed, ready to open another', async () => {
    const { app, seen } = await launchOn('darwin')
    seen.windows[0].close()
    app.emit('activate')
    expect(seen).toMatchObject({ hasQuit: false, windows: [{}, { url: 'app://worldstage/#/' }] })
  })

  it('a double-clicked file opens, before the app is ready or with the window closed', async () => {
    const event = new Event('open-file', { cancelable: true })
    const file = saveFile(scratchFolder())
    const { app, seen } = await launchOn('darwin', (app) => app.emit('open-file', event, file))
    await expectTableIn(() => seen.windows[0])
    expect(event.defaultPrevented).toBe(true)

    seen.windows[0].close()
    app.emit('open-file', event, file)
    await expectTableIn(() => seen.windows[1])
  })
})

it('on Windows, closing the window ends the app', async () => {
  const { seen } = await launchOn('win32')
  seen.windows[0].close()
  expect(seen.hasQuit).toBe(true)
})

it.each([
  [
    'darwin',
    ['appMenu', 'close', 'editMenu', 'windowMenu', 'Credits and licence'],
    ['quit', 'toggleDevTools'],
  ],
  ['win32', ['quit', 'editMenu', 'About Worldstage'], ['appMenu', 'windowMenu', 'toggleDevTools']],
])('the menus follow the custom of %s', async (platform, present, absent) => {
  const { seen } = await launchOn(platform)
  const items = seen.menu
    .flatMap((menu) => [menu, ...(menu.submenu ?? [])])
    .map(({ role, label }) => role ?? label)
  expect(items).toEqual(expect.arrayContaining(present))
  expect(items.filter((item) => absent.includes(item))).toEqual([])
})
