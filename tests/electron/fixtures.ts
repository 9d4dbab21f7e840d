import type { ElectronApplication, Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Display } from '../../scripts/display.ts'
import { test as base, expect, watchForFaults } from '../e2e/fixtures.ts'
import { appFolder, envFor, launchInspected, openDisplay, windowObstacle } from './runtime.ts'

export { expect }

type Launch = (options?: { args?: string[]; env?: object }) => Promise<{
  app: ElectronApplication
  page: Page
  faults: string[]
}>

/** `launch` opens the real window on `dataDir`, and waits for its page. A test fails if that page has a fault. */
export const test = base.extend<{ env: NodeJS.ProcessEnv; launch: Launch }, { display: Display }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const display = await openDisplay()
      await use(display)
      display.close()
    },
    { scope: 'worker' },
  ],
  env: async ({ display, dataDir }, use) => {
    const obstacle = windowObstacle()
    test.skip(obstacle !== null, obstacle)
    await use(envFor(display, dataDir))
  },
  launch: async ({ env }, use) => {
    const launched = []
    await use(async (options = {}) => {
      const { app, page } = await launchInspected([appFolder, ...(options.args ?? [])], {
        ...env,
        ...options.env,
      })
      launched.push({ app, page, faults: watchForFaults(app.context()) })
      page.setDefaultTimeout(30_000)
      // Drawing motion without a graphics card is slow.
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await page.locator('#app > *').first().waitFor()
      return launched.at(-1)
    })
    for (const { app } of launched) await app.close()
    expect(
      launched.flatMap(({ faults }) => faults),
      'faults in the page',
    ).toEqual([])
  },
})

export const logIn = (dataDir: string) => readFileSync(join(dataDir, 'worldstage.log'), 'utf8')

/** Any more lines would tell of trouble, such as a worker that could not start. */
export function expectQuietLog(dataDir: string) {
  expect(logIn(dataDir)).toMatch(/^(\S+ Worldstage \S+ started.*\n)+$/)
}

/** Asks the host, as the page does. */
export function request(page: Page, method: string, input = {}) {
  return page.evaluate(([method, input]) => window.worldstage.request(method, input), [method, input])
}

export function chooseInMenu(app: ElectronApplication, label: string) {
  return app.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find((item) => item.label === label).click()
  }, label)
}

/**
 * Answers dialogs in the person's place, in order: a path, the number of a button, or with none left a cancel.
 * Gives the way to read what was asked.
 */
export async function answerDialogs(app: ElectronApplication, answers = []) {
  const asked = await app.evaluateHandle(({ dialog, shell }, answers) => {
    const asked = []
    const answer = (options) => (asked.push(options), answers.shift())
    Object.assign(dialog, {
      showMessageBox: async (_window, options) => ({ response: answer(options) ?? options.cancelId }),
      showOpenDialog: async (_window, options) => ({ filePaths: [answer(options) ?? []].flat() }),
      async showSaveDialog(_window, options) {
        const filePath = answer(options)
        return { canceled: !filePath, filePath }
      },
    })
    shell.openPath = async (path) => (asked.push({ path }), '')
    return asked
  }, answers)
  return () => asked.jsonValue()
}
