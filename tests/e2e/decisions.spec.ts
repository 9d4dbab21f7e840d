import { expect, test } from './fixtures.ts'
import { atKind, bidding, growing, openSeeded } from './seeded.ts'

test('undoes a move, and says why it can go no further', async ({ page, host }) => {
  const player = await openSeeded(page, host, growing)
  const board = page.getByRole('region', { name: 'Board' })
  const undo = page.getByRole('button', { name: 'Undo' })
  const before = { board: await board.textContent(), log: await player.latest.textContent() }

  await player.confirm()
  await expect(board).not.toHaveText(before.board)
  await undo.click()

  await expect(player.panel).toHaveAttribute('data-kind', 'grow')
  await expect(board).toHaveText(before.board)
  await expect(player.latest).toHaveText(before.log)
  await expect(undo).toBeDisabled()
  await page.keyboard.press('u')
  await expect(page.getByRole('alert')).toHaveText(await undo.getAttribute('title'))
})

test('follows a standing order until one click cancels it', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, growing)
  const orders = page.getByRole('region', { name: 'Standing orders' })
  const list = orders.getByRole('button', { name: 'Standing orders' })
  await list.click()
  await expect(orders.getByRole('switch', { checked: true })).toHaveCount(0)

  await orders.getByRole('switch', { name: 'Grow my lowest trait' }).click()
  await expect(player.panel).not.toHaveAttribute('data-kind', 'grow')
  await list.click()
  await orders.getByRole('button', { name: 'Cancel: Grow my lowest trait' }).click()
  await expect(orders.getByRole('button', { name: 'Cancel' })).toHaveCount(0)

  await orders.getByRole('switch', { name: 'Suggested' }).click()
  const asked = new Set()
  await player.play({ most: 12, onDecision: async ({ kind }) => void asked.add(kind) })
  expect(asked).toContain('policy')
  expect(asked).not.toContain('grow')
})

test(
  'an update neither steals focus nor clears a half-typed bid',
  { tag: '@full' },
  async ({ page, context, host }) => {
    const player = await openSeeded(page, host, bidding)
    const bid = page.getByRole('spinbutton', { name: 'Your bid' })
    const raised = Number(await bid.inputValue()) + 7
    await bid.fill(String(raised))
    await expect(player.primary).toContainText(`$${raised}M`)

    const other = await context.newPage()
    await other.goto(page.url())
    await other.getByRole('button', { name: 'Standing orders' }).click()
    await other.getByRole('switch', { name: /repay/i }).click()

    await expect(page.getByRole('button', { name: 'Standing orders · 1' })).toBeVisible()
    await expect(bid).toBeFocused()
    await expect(bid).toHaveValue(String(raised))
    await page.keyboard.press('Enter')
    await expect(player.spoken).toContainText(`$${raised}M`)
  },
)

test('holds back an amount that is no whole number in range', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, bidding)
  const { id } = await player.decision()
  for (const typed of ['99999', '1.5', '']) {
    await page.getByRole('spinbutton', { name: 'Your bid' }).fill(typed)
    await page.keyboard.press('Enter')
    await expect(player.primary).toBeDisabled()
    await expect(player.primary).toHaveAccessibleDescription(/Enter a whole number from \d+ to \d+/)
  }
  await page.reload()
  expect(await player.decision()).toMatchObject({ id })
})

test('a double click or a held key answers one decision only', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, growing)
  const { id } = await player.decision()
  // The page's clock stands still, so that a slow machine cannot stretch the double click.
  await page.clock.setFixedTime(Date.now())
  await player.primary.hover()
  await page.mouse.down()
  await page.mouse.up()
  const second = await player.decision(id)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })

  await page.keyboard.down('Enter')
  const third = await player.decision(second.id)
  expect([second.kind, third.kind]).toEqual(['convert', 'policy'])
  await page.keyboard.down('Enter')
  await page.reload()
  expect(await player.decision()).toMatchObject({ id: third.id })
})

test('opens a rule in place, and keeps the half-made choice', async ({ page, host }) => {
  const player = await openSeeded(page, host, { game: 'global-resolution', until: atKind('war') })
  await player.panel.getByRole('radio', { name: 'Diplomacy' }).check()
  const title = player.panel.getByRole('heading').getByRole('button')
  await title.click()

  const rules = page.getByRole('dialog', { name: 'Rules' })
  await expect(rules.locator('article:focus')).toBeInViewport()
  await expect(rules.locator('article:focus')).toContainText(/war/i)
  await rules.getByRole('searchbox').fill('APPEASE')
  await expect(rules.getByRole('article').first()).toContainText(/appease/i)
  await expect(rules).toContainText('Worldstage ruling')
  await rules.getByRole('searchbox').fill('zebra')
  await expect(rules).toContainText('No rule found')
  await rules.getByRole('button', { name: 'Close' }).click()

  await expect(player.panel.getByRole('radio', { name: 'Diplomacy' })).toBeChecked()
  await expect(title).toBeFocused()
})
