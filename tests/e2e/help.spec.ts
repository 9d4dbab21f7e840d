import { expect, test } from './fixtures.ts'
import { expectAccessible, openFromMenu } from './looking.ts'
import { bidding, growing, openSeeded } from './seeded.ts'

for (const position of [growing, bidding]) {
  test(`a hint in ${position.game} drafts its move, and Enter makes it`, async ({ page, host }) => {
    const player = await openSeeded(page, host, position)
    const { id } = await player.decision()
    const note = page.getByRole('status', { name: 'Hint' })

    await page.keyboard.press('h')

    const advised = await note.locator('b').innerText()
    await expect(player.primary).toHaveText(advised.slice(0, -1))
    expect((await player.decision()).id).toBe(id)
    await page.keyboard.press('Enter')
    await player.decision(id)
    await expect(note).toBeEmpty()
  })
}

test('the AI plays a seat until its player takes it back', async ({ page, host }) => {
  const player = await openSeeded(page, host, { ...growing, players: 6 })
  const { id } = await player.decision()
  await openFromMenu(page, 'Let the AI play for me')
  await expectAccessible(page, 'Hand-over')
  await page.getByRole('radio', { name: 'Hard' }).check()
  await page.getByRole('button', { name: 'Hand over my seat' }).click()

  await expect(player.panel).toContainText('Hard AI is playing for you')
  await expect(player.log).toContainText(/You gr[eo]w/)
  await page.getByRole('button', { name: 'Take my seat back' }).click()

  expect(await player.decision(id)).not.toBeNull()
  expect(await player.play({ most: 1 })).toBe(1)
})

test('the header lists the optional rules in play, and each opens its rule', async ({ page, host }) => {
  await openSeeded(page, host, { game: 'globalization', rules: ['streamlining', 'disaster-relief'] })
  await page.getByRole('button', { name: 'In play: 2 optional rules' }).click()
  await expect(page.getByRole('menuitem')).toHaveText(['Disaster Relief', 'Streamlining'])
  await page.getByRole('menuitem', { name: 'Streamlining' }).click()
  await expect(page.getByRole('dialog', { name: 'Rules' }).locator('.sought')).toContainText('Streamlining')
})
