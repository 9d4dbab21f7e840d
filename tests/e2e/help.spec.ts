import { expect, test } from './fixtures.ts'
import { expectAccessible, openFromMenu } from './looking.ts'
import { atWar, bidding, growing, openSeeded } from './seeded.ts'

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

test('a hint to pass leaves the way to bid', { tag: '@full' }, async ({ page, host }) => {
  let most
  const player = await openSeeded(page, host, {
    ...bidding,
    until(position) {
      most = position.decision.options[0]?.fields[0]?.max
      return bidding.until(position) && position.state.stage.high
    },
    // To beat this takes all its cash and credit.
    edit: (state) => void (state.stage.high.amount = most - 1),
  })
  await page.keyboard.press('h')
  await expect(player.primary).toHaveText('Pass')
  await player.panel.getByRole('radio', { name: 'Bid' }).click()
  await expect(player.primary).toHaveText(/^Bid /)
  await expect(player.primary).toBeFocused()
})

test('a hint names the option that it picks', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, atWar)
  await page.keyboard.press('h')
  const advised = await page.getByRole('status', { name: 'Hint' }).locator('b').innerText()
  await expect(player.panel.getByRole('radio', { name: advised.slice(0, -1) })).toBeChecked()
})

for (const key of ['h', '+']) {
  test(
    `after ${key}, Enter confirms even if focus was on the menu`,
    { tag: '@full' },
    async ({ page, host }) => {
      const player = await openSeeded(page, host, bidding)
      const { id } = await player.decision()
      await page.getByRole('button', { name: 'Menu', exact: true }).focus()

      await page.keyboard.press(key)

      await expect(player.primary).toBeFocused()
      await page.keyboard.press('Enter')
      await player.decision(id)
    },
  )
}

async function handOver(page, level: string) {
  await openFromMenu(page, 'Let the AI play for me')
  await page.getByRole('radio', { name: level }).check()
  await page.getByRole('button', { name: 'Hand over my seat' }).click()
}

test(
  'a player who hands over their seat is told so, and can take it back',
  { tag: '@full' },
  async ({ page, host }) => {
    const player = await openSeeded(page, host, { ...growing, players: 6 })
    await handOver(page, 'Hard')
    await expect(player.panel).toContainText('Hard AI is playing for you')
    await page.getByRole('button', { name: 'Take my seat back' }).click()
    expect(await player.decision()).not.toBeNull()
  },
)

test('the AI plays a seat until it is given back', { tag: '@full' }, async ({ page, host }) => {
  const table = { people: [0, 1], names: ['Ada', 'Bruno'], openHands: true }
  const player = await openSeeded(page, host, {
    game: 'global-resolution',
    ...table,
    until: ({ seat }) => seat === 0,
  })
  const { id } = await player.decision()
  await handOver(page, 'Easy')
  await player.decision(id)
  // What was spoken is cleared when the next person's hand comes up.
  await expect(await player.fullLog()).toContainText('The Easy AI now plays for Ada.')
  await page.keyboard.press('Escape')

  await openFromMenu(page, 'Give Ada their seat back')

  await expect(player.spoken).toContainText('Ada is back in the seat.')
  await openFromMenu(page, 'Let the AI play for me')
  await expectAccessible(page, 'the choice of a level')
})

test(
  'the header lists the optional rules in play, and each opens its rule',
  { tag: '@full' },
  async ({ page, host }) => {
    await openSeeded(page, host, { game: 'globalization', rules: ['streamlining', 'disaster-relief'] })
    await page.getByRole('button', { name: 'In play: 2 optional rules' }).click()
    await expect(page.getByRole('menuitem')).toHaveText(['Disaster Relief', 'Streamlining'])
    await page.getByRole('menuitem', { name: 'Streamlining' }).click()
    await expect(page.getByRole('dialog', { name: 'Rules' }).locator('.sought')).toContainText('Streamlining')
  },
)
