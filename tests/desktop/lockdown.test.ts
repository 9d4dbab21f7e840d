import { describe, expect, it, vi } from 'vitest'
import { preventable } from './double/electron.ts'
import { launch } from './launch.ts'

describe('the window', () => {
  it('is sandboxed and isolated', async () => {
    const { desktop, window } = await launch()
    expect(desktop.sandboxed).toBe(true)
    expect(window.options.webPreferences).toEqual({
      preload: expect.stringMatching(/index\.cjs$/),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    })
  })

  it('keeps a --no-sandbox that it was started with, and still keeps Node from the page', async () => {
    const { desktop, window } = await launch({ switches: ['no-sandbox'] })
    expect(desktop.switches).toContain('no-sandbox')
    expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true })
  })

  it('goes nowhere but to its own page', async () => {
    const { contents } = await launch()
    const isStopped = (name, details) => {
      const event = preventable(details)
      contents.emit(name, event)
      return event.defaultPrevented
    }
    const isBarred = (url, isMainFrame = true) => isStopped('will-frame-navigate', { url, isMainFrame })
    expect(isBarred('app://worldstage/#/table/1')).toBe(false)
    expect(isBarred('app://worldstage/', false)).toBe(true)
    expect(isBarred('https://example.invalid/')).toBe(true)
    expect(isBarred('file:///dropped.html')).toBe(true)
    expect(isStopped('will-attach-webview', {})).toBe(true)
    expect(contents.openHandler({ url: 'app://worldstage/' })).toEqual({ action: 'deny' })
  })

  it('gets no permission', async () => {
    const { desktop, contents } = await launch()
    const grant = vi.fn()
    desktop.askPermission(contents, 'media', grant, {})
    expect(grant).toHaveBeenCalledExactlyOnceWith(false)
    expect(desktop.checkPermission(contents, 'geolocation', 'app://worldstage', {})).toBe(false)
  })

  it('makes no connection, for a page, a dictionary or a proxy', async () => {
    const { desktop } = await launch()
    const answer = vi.fn()
    desktop.requestFilter.listener({ url: 'https://example.invalid/' }, answer)
    expect(answer).toHaveBeenCalledExactlyOnceWith({ cancel: true })
    expect(desktop.requestFilter.urls).toEqual(['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'])
    expect(desktop.spelling).toEqual({ enabled: false, languages: [] })
    expect(desktop.switches).toContain('no-proxy-server')
  })
})

describe("the app's scheme", () => {
  it('serves the page and all that it names, under a strict policy', async () => {
    const { desktop, contents } = await launch()
    expect(desktop.schemes).toEqual([{ scheme: 'app', privileges: { standard: true, secure: true } }])
    const get = (path) => desktop.protocols.app(new Request(new URL(path, contents.getURL())))

    const page = await get('')
    expect(page.headers.get('content-type')).toBe('text/html')
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/)
    const types = []
    for (const [, path] of (await page.text()).matchAll(/(?:src|href)="(\.?\/[^"]+)"/g)) {
      const file = await get(path)
      expect(file.status, path).toBe(200)
      types.push(file.headers.get('content-type'))
    }
    expect(types).toEqual(expect.arrayContaining(['text/javascript', 'text/css']))
  })

  it.each([
    'app://worldstage/missing.js',
    'app://worldstage/..%2Fmain%2Findex.mjs',
    'app://worldstage/%E0%A4%A',
    'app://elsewhere/index.html',
  ])('has nothing at %s', async (url) => {
    const { desktop } = await launch()
    expect((await desktop.protocols.app(new Request(url))).status).toBe(404)
  })
})
