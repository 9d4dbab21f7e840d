import {
  app,
  BrowserWindow,
  dialog,
  screen,
  type BrowserWindowConstructorOptions,
  type WebContents,
} from 'electron'
import type { Report } from '../engine/report.ts'
import { codeOf, messageOf } from '../engine/errors.ts'
import type { Layout } from '../platform/layout.ts'
import { logPath } from '../platform/log-file.ts'
import { pageUrl } from './pages.ts'
import { restorePlacement, savePlacement, smallestSize } from './placement.ts'

export interface Surroundings {
  layout: Layout
  dataDir: string
  report: Report
}

/** A page that crashes more often than this in a minute will not be mended by another reload. */
const mostReloadsInAMinute = 3

export function openWindow(surroundings: Surroundings): BrowserWindow {
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea)
  const { bounds, maximised } = restorePlacement(surroundings.dataDir, screens)
  const window = pageWindow(surroundings, {
    ...bounds,
    minWidth: Math.min(smallestSize.width, bounds.width),
    minHeight: Math.min(smallestSize.height, bounds.height),
  })
  if (maximised) window.maximize()
  window.on('close', () => remember(window, surroundings))
  return window
}

/** A sandboxed window for the page, which outlasts the page's crashes. */
export function pageWindow(
  surroundings: Surroundings,
  frame: BrowserWindowConstructorOptions,
): BrowserWindow {
  const { layout, report } = surroundings
  const window = new BrowserWindow({
    ...frame,
    title: app.getName(),
    icon: layout.icon,
    // The page's own ground, so that the window can show at once without a white flash.
    backgroundColor: '#0a1220',
    webPreferences: { preload: layout.preload, sandbox: true, contextIsolation: true, spellcheck: false },
  })
  logPageErrors(window.webContents, report)
  reloadAfterCrash(window.webContents, surroundings)
  return window
}

export function showScreen(window: BrowserWindow, route: string, report: Report): void {
  window.loadURL(`${pageUrl}#${route}`).catch((error: unknown) => {
    // A load is aborted when another takes its place, as when the app is started with a file.
    if (codeOf(error) !== 'ERR_ABORTED') report(`The page did not load: ${messageOf(error)}`)
  })
}

function remember(window: BrowserWindow, { dataDir, report }: Surroundings): void {
  try {
    savePlacement(dataDir, { bounds: window.getNormalBounds(), maximised: window.isMaximized() })
  } catch (error) {
    report(`The window's place was not saved: ${messageOf(error)}`)
  }
}

function logPageErrors(contents: WebContents, report: Report): void {
  contents.on('preload-error', (_event, _path, error) => report(`The preload failed: ${error.message}`))
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') report(`In the page: ${message}`)
  })
}

/** The address names the open game, so a reload comes back to it. */
function reloadAfterCrash(contents: WebContents, { dataDir, report }: Surroundings): void {
  let crashes: number[] = []
  contents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return
    report(`The page stopped: ${reason}, with code ${exitCode}`)
    crashes = [...crashes.filter((time) => Date.now() - time < 60_000), Date.now()]
    if (crashes.length > mostReloadsInAMinute) {
      const advice = `Your games are saved. Start Worldstage again, or see ${logPath(dataDir)}.`
      dialog.showErrorBox('The window keeps crashing', advice)
      app.quit()
      return
    }
    // Navigating from inside this event has been known to crash the main process.
    setTimeout(() => {
      if (!contents.isDestroyed()) contents.reload()
    })
  })
}
