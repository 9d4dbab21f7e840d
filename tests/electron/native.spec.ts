import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { seedSave } from '../support/seed-save.ts'
import { expect, request, test } from './fixtures.ts'
import { appFolder, hasVirtualDisplay, launchPlainly, runtime } from './runtime.ts'

/** Real keys, on the test's own display. */
function keyboardOf(env) {
  const xdotool = async (...words) => (await promisify(execFile)('xdotool', words, { env })).stdout.trim()
  const front = () => xdotool('getactivewindow', 'getwindowname').catch(() => '')
  return {
    /** Waits for the window with this title to be in front. */
    async pressIn(title: RegExp, ...keys: string[]) {
      await expect.poll(front).toMatch(title)
      await xdotool('key', '--delay', '100', ...keys)
    },
    async enterPath(title: RegExp, path: string, accept: string) {
      await this.pressIn(title, 'ctrl+l', 'ctrl+a')
      await xdotool('type', path)
      // GTK drops a key that comes while it is still completing the name.
      await expect(async () => {
        if (title.test(await front())) await xdotool('key', accept)
        await expect.poll(front, { timeout: 2000 }).not.toMatch(title)
      }).toPass()
    },
  }
}

const game = /Worldstage$/

test.describe('on a virtual display', { tag: '@full' }, () => {
  test.skip(!hasVirtualDisplay, 'these need Xvfb, openbox and xdotool')

  test('a game is exported and imported by the native dialogs, and the menu bar quits', async ({
    launch,
    env,
    dataDir,
  }) => {
    const id = seedSave(dataDir, { game: 'globalization', name: 'Mine' })
    const { app, page } = await launch()
    const keyboard = keyboardOf(env)
    await page.getByRole('button', { name: 'Continue' }).click()
    await page.locator('#primary').waitFor()

    await keyboard.pressIn(game, 'ctrl+e')
    await keyboard.enterPath(/^Export/, join(dataDir, 'kept'), 'alt+s')
    await expect.poll(() => existsSync(join(dataDir, 'kept.worldstage'))).toBe(true)

    await keyboard.pressIn(game, 'ctrl+o')
    await keyboard.enterPath(/^Import/, join(dataDir, 'kept.worldstage'), 'alt+o')
    await expect(page).toHaveURL(new RegExp(`#/table/(?!${id})`))
    expect((await request(page, 'saves.list')).value).toMatchObject([{ name: 'Mine' }, { name: 'Mine' }])

    await keyboard.pressIn(game, 'ctrl+l')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Saved games')
    const ended = once(app.process(), 'exit')
    await keyboard.pressIn(game, 'alt+f', 'Up', 'Return')
    expect(await ended).toEqual([0, null])
  })

  test('the menu bar is dark, and closing the window ends the app', async ({ launch }) => {
    const { app, page } = await launch()
    const window = await app.browserWindow(page)
    const { x, y, width } = await window.evaluate((window) => window.getContentBounds())
    const brightness = () =>
      app.evaluate(
        async ({ desktopCapturer }, spot) => {
          const [{ thumbnail }] = await desktopCapturer.getSources({
            types: ['screen'],
            thumbnailSize: { width: 1920, height: 1080 },
          })
          return thumbnail.crop(spot).toBitmap()[1]
        },
        { x: x + width - 20, y: y - 10, width: 1, height: 1 },
      )
    // The display's own ground is black, and the bar is grey.
    await expect.poll(brightness).toBeGreaterThan(0)
    expect(await brightness()).toBeLessThan(80)

    const ended = once(app.process(), 'exit')
    await window.evaluate((window) => void setImmediate(() => window.close()))
    expect(await ended).toEqual([0, null])
  })

  test('a data folder that cannot be used is named', async ({ env, dataDir }) => {
    const file = join(dataDir, 'a file')
    writeFileSync(file, '')
    const app = launchPlainly(runtime, [appFolder], { env: { ...env, WORLDSTAGE_DATA: file } })
    // Before the app is ready, Linux's error box is a line on the terminal.
    expect(await once(app.child, 'close')).toEqual([1, null])
    expect(app.complaints()).toMatch(/Worldstage cannot start[^]+a file/)
  })
})
