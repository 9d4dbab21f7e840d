import type * as Electron from 'electron'
import { EventEmitter } from 'node:events'

const nothing = () => undefined

/**
 * Stands in for Electron on macOS and Windows, where the real one cannot be run from Linux. It keeps what
 * those systems' branches do, and lets the rest pass: tests/electron tries that in the real window.
 */
export function electronDouble() {
  const windows: BrowserWindow[] = []
  const seen = {
    windows,
    menu: [] as Electron.MenuItemConstructorOptions[],
    hasQuit: false,
    hasExited: false,
  }
  const events = new EventEmitter()

  class BrowserWindow extends EventEmitter {
    url = ''
    isClosed = false
    webContents = Object.assign(new EventEmitter(), { ipc: { handle: nothing } })
    isDestroyed = () => this.isClosed
    isMinimized = () => false
    focus = nothing

    constructor() {
      super()
      windows.push(this)
    }

    loadURL(url: string) {
      this.url = url
      return Promise.resolve()
    }

    close() {
      this.isClosed = true
      events.emit('window-all-closed')
    }
  }

  const app = {
    isPackaged: true,
    getName: () => 'Worldstage',
    getVersion: () => '1.2.3',
    whenReady: () => new Promise<void>((resolve) => events.once('ready', resolve)),
    enableSandbox: nothing,
    setPath: nothing,
    requestSingleInstanceLock: () => true,
    quit: () => (seen.hasQuit = true),
    exit: () => (seen.hasExited = true),
  } satisfies Partial<Electron.App>
  const defaultSession = {
    setPermissionRequestHandler: nothing,
    setPermissionCheckHandler: nothing,
    setSpellCheckerEnabled: nothing,
    setSpellCheckerLanguages: nothing,
    webRequest: { onBeforeRequest: nothing },
  }
  const display = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } }
  const commandLine = { hasSwitch: () => false, getSwitchValue: () => '', appendSwitch: nothing }
  const electron = {
    app: Object.assign(events, app, { commandLine }),
    BrowserWindow,
    dialog: {},
    Menu: { buildFromTemplate: (menu: typeof seen.menu) => (seen.menu = menu), setApplicationMenu: nothing },
    nativeTheme: {},
    protocol: { registerSchemesAsPrivileged: nothing, handle: nothing },
    screen: { getPrimaryDisplay: () => display, getAllDisplays: () => [display] },
    session: { defaultSession },
    shell: {},
  } satisfies Partial<Record<keyof typeof Electron, unknown>>
  return { electron, seen }
}
