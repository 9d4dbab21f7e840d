import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { playerAt } from '../support/player.ts'
import { scratchFolder } from '../support/scratch.ts'
import { choose, items, launch } from './launch.ts'

function pretendToBeOn(platform) {
  const real = process.platform
  Object.defineProperty(process, 'platform', { value: platform })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }))
}

describe('starting', () => {
  it('leaves the saves alone when the app is running already', async () => {
    const { desktop, dataDir } = await launch({ anotherInstance: true })
    expect(desktop).toMatchObject({ exitCode: 0, windows: [], locked: join(dataDir, 'chromium') })
    expect(existsSync(join(dataDir, 'worldstage.db'))).toBe(false)
  })

  it('brings the window forward when the app is started again', async () => {
    const { app, desktop, window } = await launch()
    window.state = 'minimised'
    app.emit('second-instance', {}, ['worldstage'], '/')
    expect(desktop.windows).toEqual([window])
    expect(window).toMatchObject({ state: 'normal', focused: true })
  })

  it('says why a data folder cannot be used', async () => {
    const dataDir = join(scratchFolder(), 'a file')
    writeFileSync(dataDir, '')
    const { desktop } = await launch({ dataDir })
    expect(desktop).toMatchObject({
      exitCode: 1,
      windows: [],
      errorBoxes: [expect.stringContaining(dataDir)],
    })
  })

  it('puts the window where it was', async () => {
    const first = await launch()
    const bounds = { x: 40, y: 30, width: 1300, height: 800 }
    Object.assign(first.window, { bounds, state: 'maximised' })
    await first.quit()
    const { window } = await launch({ dataDir: first.dataDir })
    expect(window).toMatchObject({ bounds, state: 'maximised' })
    expect(existsSync(window.options.icon)).toBe(true)
  })
})

describe('the log', () => {
  it('hears of a promise that failed unheeded', async () => {
    const { onRejection, dataDir } = await launch()
    for (const listener of onRejection) listener(new Error('Nobody waited'))
    expect(readFileSync(join(dataDir, 'worldstage.log'), 'utf8')).toContain('Error: Nobody waited')
  })
})

describe('closing the window', () => {
  it('ends the app on Linux', async () => {
    const { app, desktop, window } = await launch()
    pretendToBeOn('linux')
    window.close()
    app.emit('window-all-closed')
    await vi.waitFor(() => expect(desktop.exitCode).toBe(0))
  })

  it('leaves the app in the Dock on macOS, ready to open another', async () => {
    const { app, desktop, window } = await launch()
    pretendToBeOn('darwin')
    window.close()
    app.emit('window-all-closed')
    app.emit('activate')
    const { webContents } = desktop.windows[1]
    await vi.waitFor(() => expect(webContents.loads).toBe(1))
    expect(await webContents.page.worldstage.request('saves.list', {})).toEqual({ ok: true, value: [] })
    expect(desktop.exitCode).toBeNull()
  })
})

describe('a page that crashes', () => {
  it('is reloaded into the same game', async () => {
    const { contents, dataDir } = await launch()
    const before = await playerAt(contents.page.worldstage).start('global-resolution')
    const address = `app://worldstage/#/table/${before.id}`
    contents.mainFrame.url = address
    contents.crash()
    await vi.waitFor(() => expect(contents.loads).toBe(2))
    expect(contents.getURL()).toBe(address)
    expect((await playerAt(contents.page.worldstage).open(before.id)).board).toEqual(before.board)
    expect(readFileSync(join(dataDir, 'worldstage.log'), 'utf8')).toContain('The page stopped: crashed')
  })

  it('is given up on the fourth time in a minute', async () => {
    const { contents, desktop } = await launch()
    for (const loads of [2, 3, 4]) {
      contents.crash()
      await vi.waitFor(() => expect(contents.loads).toBe(loads))
    }
    expect(desktop.errorBoxes).toEqual([])
    contents.crash()
    await vi.waitFor(() => expect(desktop.exitCode).toBe(0))
    expect(desktop.errorBoxes).toEqual([expect.stringContaining('Your games are saved.')])
  })
})

describe('the menu', () => {
  it('shows the data folder and the log', async () => {
    const { desktop, dataDir } = await launch()
    choose(desktop, 'Show data folder')
    choose(desktop, 'Show log file')
    expect(desktop.opened).toEqual([dataDir, join(dataDir, 'worldstage.log')])
  })

  it('goes home', async () => {
    const { desktop, contents } = await launch()
    contents.mainFrame.url = 'app://worldstage/#/settings'
    choose(desktop, 'Home')
    await vi.waitFor(() => expect(contents.getURL()).toBe('app://worldstage/#/'))
  })

  it.each([
    ['darwin', ['appMenu', 'close', 'editMenu', 'windowMenu'], ['quit', 'about', 'toggleDevTools']],
    ['win32', ['quit', 'editMenu', 'about'], ['appMenu', 'windowMenu', 'toggleDevTools']],
  ])('follows the custom of %s', async (platform, present, absent) => {
    // SQLite's binary is chosen by platform, so it has to be loaded before the pretence.
    await launch()
    pretendToBeOn(platform)
    const roles = items((await launch()).desktop).map(({ role }) => role)
    expect(roles).toEqual(expect.arrayContaining(present))
    expect(roles.filter((role) => absent.includes(role))).toEqual([])
  })
})
