import { _electron, chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { resolve } from 'node:path'
import { sandboxObstacle } from '../../scripts/confinement.ts'
import { missingForDisplay, virtualDisplay, type Display } from '../../scripts/display.ts'
import { root } from '../../scripts/launcher/checkout.mjs'
import { findRuntime } from '../../src-main/cli/electron-runtime.ts'
import { hasDisplay } from '../../src-main/cli/session.ts'
import { stop } from '../support/serve.ts'

export const runtime = findRuntime(root)
const noSandbox = sandboxObstacle()
export const isSandboxed = noSandbox === null
export const hasVirtualDisplay = process.platform === 'linux' && missingForDisplay().length === 0
/** With no last slash, which on Windows would escape the quote that Playwright puts after it. */
export const appFolder = resolve(root)

const switches = ['--lan-address=127.0.0.1', ...(isSandboxed ? [] : ['--no-sandbox'])]

/** Why no window can be opened here, or null. */
export function windowObstacle() {
  if (!runtime) return 'there is no runtime: run "npx install-electron", or set WORLDSTAGE_ELECTRON'
  return hasVirtualDisplay || hasDisplay()
    ? null
    : `there is no display: install ${missingForDisplay().join(', ')}`
}

/** A virtual display where there can be one, and otherwise the desktop's own. */
export async function openDisplay(): Promise<Display> {
  if (runtime && noSandbox) console.log(`Electron runs without its sandbox, because ${noSandbox}.`)
  return hasVirtualDisplay ? virtualDisplay() : { env: {}, close() {} }
}

export function envFor(display: Display, dataDir: string) {
  const env = { ...process.env, ...display.env, ELECTRON_RUN_AS_NODE: undefined, WORLDSTAGE_DATA: dataDir }
  // No desktop's portal may answer for the file dialogs, and their buttons must be in English.
  return hasVirtualDisplay ? { ...env, DBUS_SESSION_BUS_ADDRESS: 'disabled:', LANGUAGE: 'en' } : env
}

/** With Playwright's hold on both the main process and the page. */
export async function launchInspected(args: string[], env) {
  const options = { executablePath: runtime, chromiumSandbox: true, colorScheme: null, env }
  const app = await _electron.launch({ ...options, args: [...switches, ...args] })
  return { app, page: await app.firstWindow() }
}

/** As a person starts it. `page()` then reaches the page alone, as it can in a packaged app. */
export function launchPlainly(executable: string, args: string[], options) {
  const child = spawn(executable, [...switches, '--remote-debugging-port=0', ...args], options)
  let complaints = ''
  const endpoint = Promise.withResolvers<string | null>()
  child.stdout.resume()
  child.stderr.on('data', (text) => {
    const found = /DevTools listening on (\S+)\s/.exec((complaints += text))
    if (found) endpoint.resolve(found[1])
  })
  child.on('exit', () => endpoint.resolve(null))
  async function listening() {
    const url = await endpoint.promise
    if (!url) throw new Error(`The app ended: ${complaints}`)
    return url
  }
  return {
    child,
    endpoint: listening,
    complaints: () => complaints,
    stop: (signal?: NodeJS.Signals) => stop(child, signal),
    async page() {
      const [context] = (await chromium.connectOverCDP(await listening())).contexts()
      return context.pages()[0] ?? context.waitForEvent('page')
    },
  }
}
