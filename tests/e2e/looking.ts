import AxeBuilder from '@axe-core/playwright'
import { expect } from './fixtures.ts'

export async function expectAccessible(page, screen: string) {
  // Legacy mode opens no second page to gather results in, which only a page with frames needs.
  const axe = new AxeBuilder({ page }).setLegacyMode()
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze()
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  expect.soft(serious, screen).toEqual([])
}

export async function openFromMenu(page, item: string) {
  await page.getByRole('button', { name: 'Menu', exact: true }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

/** On a phone nothing runs off the side, and axe finds nothing serious there or on the desktop. */
export async function expectSound(page, screen: string) {
  const desktop = page.viewportSize()
  await expectAccessible(page, screen)
  await page.setViewportSize({ width: 390, height: 844 })
  await expectAccessible(page, `${screen} on a phone`)
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `the width of ${screen}`)
    .toBe(390)
  await page.setViewportSize(desktop)
}

/** Picks from the menu of a row in Saved games or Campaigns. */
export async function chooseFor(page, name: string, item: string) {
  await page
    .getByRole('button', { name: `More for ${name}`, exact: true })
    .first()
    .click()
  await page.getByRole('menuitem', { name: item }).click()
}

/** Does something that saves a file, and gives the file. */
export async function downloadOf(page, save: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), save()])
  return download
}

export async function pickFile(page, button: string, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ])
  await chooser.setFiles(file)
}
