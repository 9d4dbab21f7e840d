import standard from '../../resources/companies.json' with { type: 'json' }
import { info } from '../../src-main/games/globalization/info.ts'
import { company, times } from '../games/globalization/scenario.ts'
import { expect, test } from './fixtures.ts'
import { insuring, marketAt, openSeeded, pledging } from './seeded.ts'

test('stacks two companies, and shows the stack and the rule', async ({ page, host }) => {
  const players = [{ companies: ['Babyloans', 'Raj to Riches'], hand: times(2, '$10M') }]
  const player = await openSeeded(page, host, marketAt({ rules: ['streamlining'], players }))
  await page.getByRole('radio', { name: /Streamline/ }).check()
  await player.confirm()

  await expect(page.getByRole('button', { name: /^Babyloans:.*Stacked with Raj to Riches/ })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Your books' })).toContainText(/Next expenses\s*\$15M/)
  await page.getByRole('button', { name: 'In play: Streamlining' }).click()
  await page.getByRole('menuitem', { name: 'Streamlining' }).click()
  await expect(page.getByRole('heading', { name: 'Streamlining (on)' })).toBeVisible()
})

test('insures a draw', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, insuring)
  await expect(player.primary).toHaveText(/Draw 6 cards/)
  await player.confirm()
  await expect(player.log).toContainText('You discard a Disaster card as insurance.')
  await expect(player.log).toContainText('You draw 6 cards')
})

test('completes a rival’s appeal for relief', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, pledging)
  await expect(player.primary).toHaveText(/Pledge \$40M/)
  await player.primary.click()
  await expect(player.log).toContainText('The Disaster in China is cleared, with $100M from you and Yellow.')
})

test('plays on under every optional rule at once', { tag: '@full' }, async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const rules = info.rules.map(({ id }) => id)
  const player = await openSeeded(page, host, { game: 'globalization', rules })
  await expect(player.log).toContainText('You start with no company')
  const onDecision = async (open) => expect(open).toMatchObject({ showsPrimary: true, overflowsPage: false })
  expect(await player.play({ most: 6, onDecision })).toBe(6)
})

test('gives the log the foot of the side panel in a low window', { tag: '@full' }, async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const player = await openSeeded(page, host, marketAt({ players: [{ companies: ['Babyloans'] }] }))
  const { y, height } = await player.log.boundingBox()
  expect(y + height).toBeCloseTo(720, -1)
  await expect(page.getByRole('heading', { name: /Power Combinations/ })).toBeInViewport()
  await expect(page.getByRole('img', { name: 'Not yet' }).first()).toBeInViewport()
  const [dice, tracker] = await Promise.all(
    ['.board > .stage', '.strip'].map((part) => page.locator(part).boundingBox()),
  )
  expect(dice.y + dice.height).toBeLessThanOrEqual(tracker.y)
})

test('shows a pack’s names as text', { tag: '@full' }, async ({ page, host }) => {
  const name = '<b id="bold">Acme</b> & Co'
  const id = company('Babyloans')
  await openSeeded(page, host, {
    ...marketAt({ players: [{ companies: ['Babyloans'] }] }),
    pack: standard.with(id, { ...standard[id], name }),
  })
  await expect(page.getByRole('region', { name: 'Hand' })).toContainText(name)
  await expect(page.locator('#bold')).toHaveCount(0)
})
