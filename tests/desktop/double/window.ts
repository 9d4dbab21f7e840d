import type * as Electron from 'electron'
import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'

type Frame = Pick<Electron.WebFrameMain, 'url'> & { parent: Frame | null }
type Handler = Parameters<Electron.IpcMain['handle']>[1]
type Callable = (...args: unknown[]) => unknown

/** What contextBridge does: it wraps functions and promises, and copies all else. */
function acrossTheBridge(value: unknown): unknown {
  if (value instanceof Promise) return value.then(acrossTheBridge)
  if (typeof value !== 'function') return structuredClone(value)
  return (...args: unknown[]) => acrossTheBridge((value as Callable)(...args.map(acrossTheBridge)))
}

type ContentsPart = Pick<
  Electron.WebContents,
  'send' | 'reload' | 'getURL' | 'isDestroyed' | 'setWindowOpenHandler'
>

export class ContentsDouble extends EventEmitter implements ContentsPart {
  /** The page's `window`. Each load makes a new one. */
  page: Record<string, unknown> = {}
  mainFrame: Frame = { url: '', parent: null }
  loads = 0
  destroyed = false
  openHandler?: Parameters<Electron.WebContents['setWindowOpenHandler']>[0]
  #renderer = new EventEmitter()
  readonly #handlers = new Map<string, Handler>()
  readonly #preload: string | undefined

  readonly ipc: Pick<Electron.IpcMain, 'handle'> = {
    handle: (channel, handler) => {
      if (this.#handlers.has(channel)) throw new Error(`A second handler for '${channel}'`)
      this.#handlers.set(channel, handler)
    },
  }

  constructor({ preload }: Electron.WebPreferences = {}) {
    super()
    this.#preload = preload
  }

  send(channel: string, ...args: unknown[]) {
    if (this.destroyed) throw new TypeError('Object has been destroyed')
    const renderer = this.#renderer
    const copies = structuredClone(args)
    setImmediate(() => renderer.emit(channel, { sender: renderer }, ...copies))
  }

  /** What `ipcRenderer.invoke` does, from any frame. */
  async invoke(senderFrame: Frame | null, channel: string, ...args: unknown[]): Promise<unknown> {
    const copies = structuredClone(args)
    await new Promise(setImmediate)
    const handler = this.#handlers.get(channel)
    if (!handler) throw new Error(`No handler registered for '${channel}'`)
    const event: Partial<Record<keyof Electron.IpcMainInvokeEvent, unknown>> = { sender: this, senderFrame }
    return structuredClone(await handler(event as Electron.IpcMainInvokeEvent, ...copies))
  }

  load(url: string) {
    this.loads++
    this.mainFrame = { url, parent: null }
    this.page = {}
    this.#renderer = new EventEmitter()
    this.emit('did-navigate', {}, url)
    if (this.#preload) this.#runPreload(this.#preload)
  }

  reload() {
    this.load(this.getURL())
  }

  getURL() {
    return this.mainFrame.url
  }

  isDestroyed() {
    return this.destroyed
  }

  setWindowOpenHandler(handler: NonNullable<ContentsDouble['openHandler']>) {
    this.openHandler = handler
  }

  crash(details: Electron.RenderProcessGoneDetails = { reason: 'crashed', exitCode: 11 }) {
    this.page = {}
    this.emit('render-process-gone', {}, details)
  }

  /** As the sandbox runs it: a CommonJS script, with none of Node's globals or modules. */
  #runPreload(path: string) {
    const invoke: Electron.IpcRenderer['invoke'] = (channel, ...args) =>
      this.invoke(this.mainFrame, channel, ...args)
    const contextBridge: Pick<Electron.ContextBridge, 'exposeInMainWorld'> = {
      exposeInMainWorld: (key, api: object) => {
        const members = Object.entries(api).map(([name, member]) => [name, acrossTheBridge(member)])
        this.page[key] = Object.fromEntries(members)
      },
    }
    const webUtils: Electron.WebUtils = {
      getPathForFile: (file) => (file as File & { path?: string }).path ?? '',
    }
    const electron = { contextBridge, webUtils, ipcRenderer: Object.assign(this.#renderer, { invoke }) }
    runInNewContext(readFileSync(path, 'utf8'), {
      exports: {},
      require(name: string) {
        if (name !== 'electron') throw new Error(`module not found: ${name}`)
        return electron
      },
    })
  }
}

type WindowPart = Pick<
  Electron.BrowserWindow,
  | 'loadURL'
  | 'getNormalBounds'
  | 'maximize'
  | 'isMaximized'
  | 'isMinimized'
  | 'restore'
  | 'focus'
  | 'close'
  | 'isDestroyed'
>

export class WindowDouble extends EventEmitter implements WindowPart {
  readonly options: Electron.BrowserWindowConstructorOptions
  readonly webContents: ContentsDouble
  bounds: Electron.Rectangle
  state: 'normal' | 'maximised' | 'minimised' = 'normal'
  focused = false

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super()
    const { x = 0, y = 0, width = 800, height = 600 } = options
    this.options = options
    this.bounds = { x, y, width, height }
    this.webContents = new ContentsDouble(options.webPreferences)
  }

  async loadURL(url: string) {
    await new Promise(setImmediate)
    this.webContents.load(url)
  }

  getNormalBounds = () => this.bounds
  isMaximized = () => this.state === 'maximised'
  isMinimized = () => this.state === 'minimised'
  isDestroyed = () => this.webContents.destroyed

  maximize() {
    this.state = 'maximised'
  }

  restore() {
    this.state = 'normal'
  }

  focus() {
    this.focused = true
  }

  close() {
    this.emit('close')
    this.webContents.destroyed = true
    this.webContents.emit('destroyed')
    this.emit('closed')
  }
}
