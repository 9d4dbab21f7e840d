import { once } from 'node:events'
import { join } from 'node:path'
import { channels } from '../../src-main/platform/channels.ts'
import { seedSave } from '../support/seed-save.ts'
import { answerDialogs, chooseInMenu, expect, expectQuietLog, logIn, test } from './fixtures.ts'

test.describe('the window', { tag: '@full' }, () => {
  test('is dark, and comes back where it was', async ({ launch, dataDir }) => {
    const bounds = { x: 40, y: 60, width: 900, height: 600 }
    const first = await launch()
    expect(await first.app.evaluate(({ nativeTheme }) => nativeTheme.shouldUseDarkColors)).toBe(true)
    const window = await first.app.browserWindow(first.page)
    await window.evaluate((window, bounds) => window.setBounds(bounds), bounds)
    await expect.poll(() => window.evaluate((window) => window.getBounds())).toEqual(bounds)
    await window.evaluate((window) => window.maximize())
    await expect.poll(() => window.evaluate((window) => window.isMaximized())).toBe(true)
    await first.app.close()

    const { app, page } = await launch()
    const again = await app.browserWindow(page)
    await expect.poll(() => again.evaluate((window) => window.isMaximized())).toBe(true)
    await again.evaluate((window) => window.unmaximize())
    await expect.poll(() => again.evaluate((window) => window.getBounds())).toEqual(bounds)

    await app.evaluate(() => void Promise.reject(new Error('Nobody waited')))
    await expect.poll(() => logIn(dataDir)).toContain('Error: Nobody waited')
  })

  test('has menus that lead to each screen, the data folder, the credits and the licence', async ({
    launch,
    dataDir,
  }) => {
    const { app, page } = await launch()
    for (const [label, heading] of [['Saved games'], ['Campaigns'], ['Home', 'Worldstage']]) {
      await chooseInMenu(app, label)
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading ?? label)
    }

    const asked = await answerDialogs(app, [0, 0, 1, 0])
    for (const label of ['Show data folder', 'Show log file']) await chooseInMenu(app, label)
    await chooseInMenu(app, process.platform === 'darwin' ? 'Credits and licence' : 'About Worldstage')
    const about = {
      message: expect.stringMatching(/^Worldstage \d/),
      buttons: ['Credits', 'Licence', 'Close'],
    }
    await expect
      .poll(asked)
      .toMatchObject([
        { path: dataDir },
        { path: join(dataDir, 'worldstage.log') },
        about,
        { detail: expect.stringMatching(/^Worldstage is unofficial\.[^|*[]+\nInter: © 2016 [^|*[]+$/) },
        about,
        { detail: expect.stringMatching(/^MIT License[^]+ obtaining a copy of this software/) },
        about,
      ])
  })

  test('is told to give memory back when left alone, and plays on', async ({ launch, dataDir }) => {
    seedSave(dataDir, { game: 'global-resolution' })
    const { app, page } = await launch()
    await page.getByRole('button', { name: 'Continue' }).click()
    const decision = await page.locator('[data-decision]').getAttribute('data-decision')
    const contents = await (await app.browserWindow(page)).getProperty('webContents')
    const sent = await contents.evaluateHandle((contents) => {
      const sent = []
      const send = contents.send.bind(contents)
      contents.send = (channel, ...words) => (sent.push(channel), send(channel, ...words))
      return sent
    })
    const before = await page.locator('#app').ariaSnapshot()

    await expect.poll(() => sent.jsonValue(), { timeout: 60_000 }).toContain(channels.rest)
    expect(await page.locator('#app').ariaSnapshot()).toBe(before)
    await page.locator('#primary').click()
    await expect(page.locator('[data-decision]')).not.toHaveAttribute('data-decision', decision)
    expectQuietLog(dataDir)
  })

  test('comes back from a crash to the same decision, but not a fourth time in a minute', async ({
    launch,
    dataDir,
  }) => {
    const id = seedSave(dataDir, { game: 'global-resolution' })
    const { app, page } = await launch()
    await page.getByRole('button', { name: 'Continue' }).click()
    const before = await page.locator('[data-decision]').getAttribute('data-decision')
    // Playwright gives up a page that has crashed, so the main process looks at it from here on.
    const contents = await (await app.browserWindow(page)).getProperty('webContents')
    const crash = () => contents.evaluate((contents) => process.kill(contents.getOSProcessId(), 'SIGKILL'))
    const decision = () =>
      contents.evaluate((contents) =>
        contents.executeJavaScript('document.querySelector("[data-decision]")?.dataset.decision'),
      )
    await app.evaluate(({ dialog }) => {
      // However slow the machine, the crashes fall within one minute.
      const now = Date.now()
      Date.now = () => now
      dialog.showErrorBox = (title, advice) => console.log(`${title}: ${advice}`)
    })

    for (let crashes = 0; crashes < 3; crashes++) {
      const reloaded = await contents.evaluateHandle((contents) => ({
        done: new Promise((done) => contents.once('did-finish-load', () => done(contents.getURL()))),
      }))
      await crash()
      expect(await reloaded.evaluate(({ done }) => done)).toBe(`app://worldstage/#/table/${id}`)
      await expect.poll(decision).toBe(before)
    }
    expect(logIn(dataDir).match(/The page stopped/g)).toHaveLength(3)

    const [said, [status]] = await Promise.all([
      app.waitForEvent('console'),
      once(app.process(), 'exit'),
      crash(),
    ])
    expect([said.text(), status]).toEqual([expect.stringContaining('Your games are saved.'), 0])
  })
})
