import { expect, test } from './fixtures.ts'
import { openFromMenu } from './looking.ts'
import { growing, openSeeded } from './seeded.ts'

/** Comes to the table from Home, so that Back has somewhere to go. */
async function comeFromHome(page, host) {
  const player = await openSeeded(page, host, growing)
  await openFromMenu(page, 'Home')
  await page.getByRole('button', { name: 'Continue' }).click()
  await player.primary.waitFor()
  return player
}

/** As a mouse with side buttons does. Playwright's own has only three. */
async function pressMouseBack(page) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, button: 'back', x: 5, y: 400, clickCount: 1 })
  }
}

test('Back closes what is open, and only then leaves the game', { tag: '@full' }, async ({ page, host }) => {
  const player = await comeFromHome(page, host)
  const overlay = page.getByRole('dialog').or(page.getByRole('menu'))
  const openRules = () => page.getByRole('button', { name: 'Rules', exact: true }).click()
  const journeys = [
    [openRules, () => page.goBack()],
    [() => page.getByRole('button', { name: 'Menu', exact: true }).click(), () => page.goBack()],
    [() => openFromMenu(page, 'Settings'), () => page.goBack()],
    [openRules, () => pressMouseBack(page)],
    [openRules, () => page.keyboard.press('Escape')],
    [openRules, () => page.getByRole('button', { name: 'Close' }).click()],
  ]

  for (const [open, close] of journeys) {
    await open()
    await expect(overlay).toHaveCount(1)
    await close()
    await expect(overlay).toHaveCount(0)
    await expect(player.primary).toBeVisible()
  }

  await page.goBack()
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible()
})

test('Back closes a dialog on the first page of a tab', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, growing)
  await page.keyboard.press('r')
  await page.getByRole('dialog').waitFor()

  await page.goBack()

  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(player.primary).toBeVisible()
})
