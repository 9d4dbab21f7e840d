import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { readyBuild } from '../../scripts/launcher/checkout.mjs'
import { scratchFolder } from '../support/scratch.ts'
import { electronDouble } from './double/electron.ts'

const entry = join(readyBuild(), 'main', 'index.mjs')

/** Runs the built entry and preload against the double. `setting` describes the desktop that they meet. */
export async function launch({
  dataDir = scratchFolder(),
  beforeReady = (app) => void app,
  ...setting
} = {}) {
  const { electron, desktop, becomeReady } = electronDouble()
  Object.assign(desktop, setting)
  // Should the real package ever be reached, this keeps it from downloading a runtime.
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', dataDir)
  vi.stubEnv('WORLDSTAGE_DATA', dataDir)
  vi.resetModules()
  vi.doMock('electron', () => electron)
  const runnersOwn = process.listeners('unhandledRejection')
  await import(entry)
  beforeReady(electron.app)
  await becomeReady()
  const onRejection = process.listeners('unhandledRejection').filter((each) => !runnersOwn.includes(each))
  for (const listener of onRejection) process.off('unhandledRejection', listener)

  async function quit() {
    electron.app.quit()
    await vi.waitFor(() => expect(desktop.exitCode).not.toBeNull(), { timeout: 30_000 })
    process.removeAllListeners('uncaughtExceptionMonitor')
  }
  onTestFinished(quit)
  const [window] = desktop.windows
  return { app: electron.app, desktop, dataDir, window, contents: window?.webContents, onRejection, quit }
}

export const items = (desktop) => desktop.menu.flatMap((menu) => [menu, ...(menu.submenu ?? [])])
export const choose = (desktop, label) =>
  items(desktop)
    .find((item) => item.label === label)
    .click()
