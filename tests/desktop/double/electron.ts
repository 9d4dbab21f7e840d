import type * as Electron from 'electron'
import { EventEmitter } from 'node:events'
import { statSync } from 'node:fs'
import { WindowDouble } from './window.ts'

type Given<Setter extends (handler: never) => void> = NonNullable<Parameters<Setter>[0]>
type RequestFilter = NonNullable<Parameters<Electron.WebRequest['onBeforeRequest']>[0]>

/** All that the app has told Electron, and what it will be told in turn. */
class Desktop {
  ready = false
  anotherInstance = false
  exitCode: number | null = null
  sandboxed = false
  screens: Electron.Rectangle[] = [{ x: 0, y: 0, width: 1920, height: 1080 }]
  paths: Record<string, string> = {}
  /** The folder that the single-instance lock was taken on. */
  locked?: string
  switches: string[] = []
  windows: WindowDouble[] = []
  schemes: Electron.CustomScheme[] = []
  protocols: Record<string, Parameters<Electron.Protocol['handle']>[1]> = {}
  menu: (Electron.MenuItemConstructorOptions | Electron.MenuItem)[] = []
  opened: string[] = []
  /** These stop the main process until they are closed. Message boxes do not. */
  errorBoxes: string[] = []
  messageBoxes: string[] = []
  /** What the person picks in the next file dialog. With none, they cancel. */
  picks: string[] = []
  fileDialogs: (Electron.OpenDialogOptions | Electron.SaveDialogOptions)[] = []
  spelling = { enabled: true, languages: ['en-US'] }
  askPermission?: Given<Electron.Session['setPermissionRequestHandler']>
  checkPermission?: Given<Electron.Session['setPermissionCheckHandler']>
  requestFilter?: { urls: string[]; listener: RequestFilter }

  pick([parent, options]: unknown[]) {
    this.only('after', 'A file dialog')
    if (!(parent instanceof WindowDouble)) throw new Error('A file dialog should belong to the window')
    this.fileDialogs.push(options as Electron.OpenDialogOptions)
    return this.picks.shift() ?? ''
  }

  only(when: 'before' | 'after', call: string) {
    if (this.ready !== (when === 'after'))
      throw new Error(`${call} can only be used ${when} the app is ready`)
  }
}

/** An event whose default can be prevented. */
export function preventable<Details extends object>(details: Details) {
  const event: Electron.Event = {
    defaultPrevented: false,
    preventDefault: () => Object.assign(event, { defaultPrevented: true }),
  }
  return Object.assign(event, details)
}

function appDouble(desktop: Desktop) {
  const events = new EventEmitter()
  const commandLine: Pick<Electron.CommandLine, 'appendSwitch' | 'hasSwitch'> = {
    hasSwitch: (name) => desktop.switches.includes(name),
    appendSwitch: (name) => desktop.switches.push(name),
  }
  const methods = {
    isPackaged: true,
    getName: () => 'Worldstage',
    getVersion: () => '1.2.3',
    setAboutPanelOptions: () => undefined,
    whenReady: () => new Promise<void>((resolve) => events.once('ready', resolve)),
    enableSandbox() {
      desktop.only('before', 'app.enableSandbox')
      desktop.sandboxed = true
      desktop.switches = desktop.switches.filter((name) => name !== 'no-sandbox')
    },
    setPath(name, path) {
      desktop.only('before', 'app.setPath')
      statSync(path)
      desktop.paths[name] = path
    },
    requestSingleInstanceLock() {
      desktop.locked = desktop.paths.userData
      return !desktop.anotherInstance
    },
    quit() {
      for (const window of desktop.windows) if (!window.isDestroyed()) window.close()
      const event = preventable({})
      events.emit('will-quit', event)
      if (!event.defaultPrevented) desktop.exitCode ??= 0
    },
    exit(code = 0) {
      desktop.exitCode ??= code
    },
  } satisfies Partial<Electron.App>
  return Object.assign(events, methods, { commandLine })
}

function sessionDouble(desktop: Desktop) {
  const methods = {
    setPermissionRequestHandler: (handler) => (desktop.askPermission = handler ?? undefined),
    setPermissionCheckHandler: (handler) => (desktop.checkPermission = handler ?? undefined),
    setSpellCheckerEnabled: (enabled) => (desktop.spelling.enabled = enabled),
    setSpellCheckerLanguages: (languages) => (desktop.spelling.languages = languages),
  } satisfies Partial<Electron.Session>
  const webRequest = {
    onBeforeRequest({ urls }: Electron.WebRequestFilter, listener: RequestFilter) {
      desktop.requestFilter = { urls, listener }
    },
  }
  return {
    get defaultSession() {
      desktop.only('after', 'session.defaultSession')
      return { ...methods, webRequest }
    },
  }
}

function protocolDouble(desktop: Desktop): Partial<Electron.Protocol> {
  return {
    registerSchemesAsPrivileged(schemes) {
      desktop.only('before', 'protocol.registerSchemesAsPrivileged')
      desktop.schemes = schemes
    },
    handle(scheme, handler) {
      desktop.only('after', 'protocol.handle')
      desktop.protocols[scheme] = handler
    },
  }
}

function screenDouble(desktop: Desktop): Partial<Electron.Screen> {
  const displays = () => {
    desktop.only('after', 'screen')
    return desktop.screens.map((workArea) => ({ workArea }) as Electron.Display)
  }
  return { getAllDisplays: displays, getPrimaryDisplay: () => displays()[0] as Electron.Display }
}

/**
 * A stand-in for the electron module, with only the parts that the app uses, so that any other call throws.
 * Like the real one, it refuses calls that come on the wrong side of `ready`.
 */
export function electronDouble() {
  const desktop = new Desktop()
  const app = appDouble(desktop)

  class BrowserWindow extends WindowDouble {
    constructor(options: Electron.BrowserWindowConstructorOptions) {
      desktop.only('after', 'BrowserWindow')
      super(options)
      desktop.windows.push(this)
      app.emit('web-contents-created', {}, this.webContents)
    }
  }
  const Menu: Partial<typeof Electron.Menu> = {
    buildFromTemplate: (template) => ({ items: template }) as Electron.Menu,
    setApplicationMenu: (menu) => (desktop.menu = menu?.items ?? []),
  }
  const dialog: Partial<Electron.Dialog> = {
    showErrorBox: (title, content) => desktop.errorBoxes.push(`${title}: ${content}`),
    showMessageBox(...args: unknown[]) {
      desktop.only('after', 'A message box')
      const { message, detail } = args.at(-1) as Electron.MessageBoxOptions
      desktop.messageBoxes.push(`${message}: ${detail}`)
      return Promise.resolve({ response: 0, checkboxChecked: false })
    },
    showOpenDialog(...args: unknown[]) {
      const path = desktop.pick(args)
      return Promise.resolve({ canceled: !path, filePaths: path ? [path] : [] })
    },
    showSaveDialog(...args: unknown[]) {
      const filePath = desktop.pick(args)
      return Promise.resolve({ canceled: !filePath, filePath })
    },
  }
  const shell: Partial<Electron.Shell> = {
    openPath(path) {
      desktop.opened.push(path)
      return Promise.resolve('')
    },
  }
  const electron = {
    app,
    BrowserWindow,
    dialog,
    Menu,
    protocol: protocolDouble(desktop),
    screen: screenDouble(desktop),
    session: sessionDouble(desktop),
    shell,
  } satisfies Partial<Record<keyof typeof Electron, unknown>>

  async function becomeReady() {
    desktop.ready = true
    app.emit('ready')
    // One turn for the app to open its window, and one for the page to load.
    await new Promise(setImmediate)
    await new Promise(setImmediate)
  }
  return { electron, desktop, becomeReady }
}
