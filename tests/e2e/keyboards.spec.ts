import { expect, test } from './fixtures.ts'
import { openFromMenu } from './looking.ts'
import { bidding, growing, openSeeded } from './seeded.ts'

const shift = 8

/** Playwright's own keyboard is American. This one types `key` with the key in the place `code`. */
async function press(page, key: string, code: string, modifiers = 0) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp']) {
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
  }
}

test(
  'French, Russian, Greek and Arabic keys work, in the replay too',
  { tag: '@full' },
  async ({ page, host }) => {
    const player = await openSeeded(page, host, growing)
    const expectDialog = async (name: string) => {
      await expect(page.getByRole('dialog', { name })).toBeVisible()
      await page.keyboard.press('Escape')
      await expect(page.getByRole('dialog')).toHaveCount(0)
    }

    await press(page, '"', 'Digit3')
    await expect(player.panel.locator('[aria-keyshortcuts="3"]')).toBeChecked()
    await press(page, 'ρ', 'KeyR')
    await expectDialog('Rules')
    await press(page, '?', 'Digit7', shift)
    await expectDialog('Keys')

    await openFromMenu(page, 'Replay')
    await page.getByRole('slider').waitFor()
    await press(page, '؟', 'Slash', shift)
    await expectDialog('Keys')
  },
)

test('a French keyboard raises and lowers a bid', { tag: '@full' }, async ({ page, host }) => {
  await openSeeded(page, host, bidding)
  const bid = page.getByRole('spinbutton').first()
  const lowest = await bid.inputValue()

  await press(page, '=', 'Equal')
  await expect(bid).not.toHaveValue(lowest)
  await press(page, ')', 'Minus')
  await expect(bid).toHaveValue(lowest)
})
