import { app, dialog, shell, type BrowserWindow } from 'electron'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { openService, type Service } from '../api/service.ts'
import type { Report } from '../engine/report.ts'
import { dataFolder } from '../platform/data-folder.ts'
import { messageOf, traceOf } from '../engine/errors.ts'
import type { Layout } from '../platform/layout.ts'
import { logFile } from '../platform/log-file.ts'
import { lanNetwork } from '../server/network.ts'
import { openBigScreen } from './big-screen.ts'
import { fileCommands, type ShowWindow } from './file-commands.ts'
import { nativeFiles } from './files.ts'
import { darkenFrame } from './frame.ts'
import { carryFiles, carryMessages } from './ipc.ts'
import { lockDownApp, lockDownSession } from './lockdown.ts'
import { installMenu } from './menu.ts'
import { listenForFiles } from './opened-files.ts'
import { registerScheme, servePages } from './pages.ts'
import { openWindow, showScreen, type Surroundings } from './window.ts'

export function startDesktop(layout: Layout): void {
  const dataDir = dataFolder()
  const report = logFile(dataDir)
  const cannotStart = (error: unknown) => {
    report(traceOf(error))
    dialog.showErrorBox('Worldstage cannot start', messageOf(error))
    app.exit(1)
  }
  try {
    if (!claimDataFolder(dataDir)) {
      app.quit()
      return
    }
    registerScheme()
    lockDownApp()
    darkenFrame()
    // Left alone, the page's heap for new objects grows to 64 MB during a game, and an idle page never gives it back.
    // --optimize-for-size saves no more, and sets off a full collection at nearly every move.
    app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=8')
    const openFilesWith = listenForFiles()
    // Awaiting this at the top of an ES module would deadlock.
    app
      .whenReady()
      .then(() => run({ layout, dataDir, report }, openFilesWith))
      .catch(cannotStart)
  } catch (error) {
    cannotStart(error)
  }
}

/** The lock goes with Chromium's own folder, so there is one app to each data folder. */
function claimDataFolder(dataDir: string): boolean {
  const chromiumDir = join(dataDir, 'chromium')
  mkdirSync(chromiumDir, { recursive: true })
  app.setPath('userData', chromiumDir)
  return app.requestSingleInstanceLock()
}

function run(surroundings: Surroundings, openFilesWith: ReturnType<typeof listenForFiles>): void {
  const { layout, dataDir, report } = surroundings
  report(`Worldstage ${app.getVersion()} started on ${process.platform} ${process.arch}`)
  process.on('uncaughtExceptionMonitor', (error) => report(traceOf(error)))
  // Electron makes no exception of these, as Node does. It only warns a console that nobody sees.
  process.on('unhandledRejection', (error) => report(traceOf(error)))
  lockDownSession()
  servePages(layout.pageDir)
  const network = lanNetwork({
    pageDir: layout.pageDir,
    report,
    browse: (link) => shell.openExternal(link),
    showScreen: () => void showBigScreen(),
    only: app.commandLine.getSwitchValue('lan-address') || undefined,
  })
  const service = openService({ dataDir, workerUrl: layout.workerUrl, network, report })
  closeOnQuit(service, report)

  const showWindow = onlyWindow(report, () => {
    const window = openWindow(surroundings)
    carryMessages(window.webContents, service, 'owner')
    carryFiles(window.webContents, nativeFiles(window, service))
    return window
  })
  const showBigScreen: ShowWindow = onlyWindow(report, () =>
    openBigScreen(surroundings, service, showWindow()),
  )
  const commands = fileCommands(service, showWindow)
  installMenu(surroundings, showWindow, commands, showBigScreen)
  app.on('second-instance', () => showWindow())
  app.on('activate', () => showWindow())
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  showWindow()
  openFilesWith((path) => void commands.open(path))
}

/** Gives the way to bring the window forward, opening it if there is none. */
function onlyWindow(report: Report, open: () => BrowserWindow): ShowWindow {
  let window: BrowserWindow | undefined
  return (route) => {
    if (!window || window.isDestroyed()) {
      window = open()
      showScreen(window, route ?? '/', report)
    } else {
      if (window.isMinimized()) window.restore()
      window.focus()
      if (route) showScreen(window, route, report)
    }
    return window
  }
}

function closeOnQuit(service: Service, report: Report): void {
  app.once('will-quit', (event) => {
    event.preventDefault()
    void service
      .close()
      .catch((error: unknown) => report(traceOf(error)))
      .then(() => app.exit(0))
  })
}
