import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { channels } from '../../src-main/platform/channels.ts'
import { seedSave } from '../support/seed-save.ts'
import { expect, request, test } from './fixtures.ts'
import { isSandboxed } from './runtime.ts'

const stranger = { ok: false, reason: 'Only the Worldstage page can make requests.' }

/** A site on loopback that notes what it is asked for. */
async function site() {
  const asked = []
  const server = createServer(({ url }, response) => {
    asked.push(url)
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<div id="app"><h1>Served</h1></div>')
  })
  await once(server.unref().listen(0, '127.0.0.1'), 'listening')
  return { asked, url: `http://127.0.0.1:${server.address().port}/` }
}

const reaches = (url) =>
  fetch(url, { mode: 'no-cors' }).then(
    () => true,
    () => false,
  )

/** Loads what the page itself could not go to. */
function forceTo(app, url: string) {
  const load = () =>
    app.evaluate(({ BrowserWindow }, url) => BrowserWindow.getAllWindows()[0].loadURL(url), url)
  // Electron takes the late end of a navigation that was stopped for a failure of this one.
  return expect(load).toPass()
}

test('the page is locked down', async ({ launch, dataDir }) => {
  const { app, page, faults } = await launch()
  const elsewhere = await site()
  const file = join(dataDir, 'dropped.html')
  writeFileSync(file, '<h1>Dropped</h1>')

  await test.step('it has the bridge, and nothing of Node', async () => {
    expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
    expect(await page.evaluate(() => Object.keys(window.worldstage))).toEqual(
      expect.arrayContaining([
        'request',
        'onPush',
        'onPushText',
        'exportSave',
        'importSave',
        'exportPack',
        'loadPack',
      ]),
    )
    expect(
      await page.evaluate(() =>
        Object.values(window.worldstage).every((member) => typeof member === 'function'),
      ),
    ).toBe(true)
    const settings = await app.evaluate(({ app, BrowserWindow, session }) => ({
      ...BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
      unsandboxed: app.commandLine.hasSwitch('no-sandbox'),
      noProxy: app.commandLine.hasSwitch('no-proxy-server'),
      spelling: session.defaultSession.isSpellCheckerEnabled(),
      dictionaries: process.platform === 'darwin' ? [] : session.defaultSession.getSpellCheckerLanguages(),
    }))
    expect(settings).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      unsandboxed: !isSandboxed,
      noProxy: true,
      spelling: false,
      dictionaries: [],
    })
  })

  await test.step('its scheme serves the page under a strict policy, and nothing beside it', async () => {
    const get = (url) =>
      app.evaluate(async ({ net }, url) => {
        const { status, headers } = await net.fetch(url)
        return { status, policy: headers.get('content-security-policy') }
      }, url)
    expect((await get('app://worldstage/')).policy).toMatch(/^default-src 'none'; script-src 'self';/)
    for (const path of [
      'worldstage/missing.js',
      'worldstage/..%2Fmain%2Findex.mjs',
      'worldstage/%E0%A4%A',
      'elsewhere/index.html',
    ])
      expect((await get(`app://${path}`)).status, path).toBe(404)
  })

  await test.step('it gets no permission', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
    expect(
      await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state),
    ).toBe('denied')
  })

  await test.step('it opens no window, and goes nowhere', async () => {
    expect(await page.evaluate(() => window.open('app://worldstage/'))).toBeNull()
    for (const url of [elsewhere.url, 'app://worldstage/index.html', 'app://worldstage.invalid/']) {
      const stopped = await app.evaluateHandle(({ BrowserWindow }) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]
        return {
          told: new Promise((tell) =>
            webContents.once('will-frame-navigate', (event) => tell(event.defaultPrevented)),
          ),
        }
      })
      await page.evaluate((url) => void (location.href = url), url)
      expect(await stopped.evaluate(({ told }) => told), url).toBe(true)
    }
  })

  await test.step('another page in the window reaches neither the host nor the network', async () => {
    for (const url of ['app://worldstage.invalid/', pathToFileURL(file).href]) {
      await forceTo(app, url)
      await page.waitForURL(url)
      expect(await request(page, 'settings.get'), url).toEqual(stranger)
      expect(await page.evaluate(() => window.worldstage.importSave())).toEqual(stranger)
    }
    // This page has no content security policy, so only the session stands in its way.
    expect(await page.evaluate(reaches, elsewhere.url)).toBe(false)
    expect(elsewhere.asked).toEqual([])
  })

  await test.step('nor does a frame inside the page, or one that is gone', async () => {
    const replies = await app.evaluate(({ BrowserWindow }, channels) => {
      // No real frame has the preload, so Electron's own table of handlers is called as one would call it.
      const handlers = BrowserWindow.getAllWindows()[0].webContents.ipc._invokeHandlers
      const top = { url: 'app://worldstage/', parent: null }
      const ask = (senderFrame, channel, ...words) => handlers.get(channel)({ senderFrame }, ...words)
      return Promise.all([
        ask({ ...top, parent: top }, channels.request, 'settings.get', {}),
        ask(null, channels.request, 'settings.get', {}),
        ask(top, channels.files, 'toString', ''),
      ])
    }, channels)
    expect(replies).toEqual([stranger, stranger, { ok: false, reason: 'Worldstage knows no such request.' }])
  })
  // Each refusal above has left its line in the console.
  faults.length = 0
})

test(
  'the bridge carries refusals and pushes, for one load of the page',
  { tag: '@full' },
  async ({ launch, dataDir }) => {
    const id = seedSave(dataDir, { game: 'globalization' })
    const { page } = await launch()
    expect(await request(page, 'table.open', { id: 7 })).toEqual({ ok: false, reason: expect.any(String) })

    const heard = await page.evaluateHandle(() => {
      const heard = []
      window.worldstage.onPush(() => heard.push('left'))()
      window.worldstage.onPush((...words) => heard.push(words.map(({ type }) => type).join()))
      return heard
    })
    await request(page, 'table.open', { id })
    await expect.poll(() => heard.jsonValue()).toContain('table')
    expect(await heard.jsonValue()).not.toContain('left')

    await page.reload()
    expect(await request(page, 'table.log', { before: 1 })).toEqual({ ok: false, reason: 'No game is open.' })
  },
)

test(
  'a page from the development server reaches the host and that server alone',
  { tag: '@full' },
  async ({ launch }) => {
    const [own, other] = [await site(), await site()]
    const { page, faults } = await launch({ env: { ELECTRON_RENDERER_URL: own.url.slice(0, -1) } })
    expect(page.url()).toBe(`${own.url}#/`)
    expect(await request(page, 'saves.list')).toEqual({ ok: true, value: [] })
    expect([await page.evaluate(reaches, own.url), await page.evaluate(reaches, other.url)]).toEqual([
      true,
      false,
    ])
    expect(faults.splice(0)).toEqual([expect.stringContaining('ERR_BLOCKED_BY_CLIENT')])
  },
)
