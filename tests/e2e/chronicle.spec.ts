import { readFile } from 'node:fs/promises'
import { crowdedWorld } from './crowds.ts'
import { expect, test } from './fixtures.ts'
import { downloadOf, expectAccessible } from './looking.ts'
import { games, growing, openSeeded } from './seeded.ts'

for (const { game, name } of games) {
  test(`the log of ${name} folds, filters and is saved whole`, { tag: '@full' }, async ({ page, host }) => {
    const player = await openSeeded(page, host, { game, players: 3, until: ({ round }) => round === 6 })
    await expect(player.log).toHaveAccessibleName(/^Headlines, (turn|round) 5$/)
    await expect(page.getByRole('region', { name: 'Every move' })).toHaveCount(0)

    const log = await player.fullLog()
    const first = log.getByRole('listitem').filter({ has: page.getByRole('button', { name: /^\w+ 1 \d/ }) })
    await expect(first.locator('p')).toHaveCount(0)
    await first.getByRole('button').first().click()
    const rivalsDraws = first.locator('p').filter({ hasText: / draws / })
    await expect(rivalsDraws.first()).toBeVisible()
    await log.getByRole('radio', { name: 'Mine' }).check()
    await expect(rivalsDraws).toHaveCount(0)
    await expect(first).toContainText('You draw')
    await log.getByRole('radio', { name: /^By / }).check()
    await expect(first.getByRole('button', { name: /^Player \d+ lines/ })).toHaveAttribute(
      'aria-expanded',
      'true',
    )
    await expectAccessible(page, 'Full log')

    const file = await downloadOf(page, () => log.getByRole('button', { name: 'Save as text' }).click())
    expect(file.suggestedFilename()).toBe(`${name} log.txt`)
    const text = await readFile(await file.path(), 'utf8')
    expect(
      text
        .match(/^\w+ \d$/gm)
        .map((line) => line.at(-1))
        .join(''),
    ).toBe('123456')
    expect(text).toMatch(/^ {2}\w+ draws \d+ cards/m)
  })
}

test(
  'many orders leave room in a low window, and their moves are marked',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.setViewportSize({ width: 1280, height: 720 })
    const player = await openSeeded(page, host, growing)
    const orders = page.getByRole('region', { name: 'Standing orders' })
    const list = orders.getByRole('button', { name: 'Standing orders' })
    await orders.getByRole('switch', { name: 'Suggested' }).click()
    await expect(player.spoken).toContainText('(standing order)')
    await list.click()
    await orders.getByRole('switch', { name: 'Grow my lowest trait' }).click()
    await list.click()
    await expect(orders.getByRole('button', { name: /^Cancel/ })).toHaveCount(2)
    await expect(orders.getByRole('button', { name: /\d+ more/ })).toBeVisible()
    await expect(player.log).toBeInViewport({ ratio: 1 })
  },
)

test(
  'a crowded map labels your own pins, and opens the rest on demand',
  { tag: '@full' },
  async ({ page, host }) => {
    await openSeeded(page, host, crowdedWorld)
    const pins = page.getByRole('list', { name: 'Crises on the map' }).getByRole('listitem')
    await expect(pins).toHaveCount(12 + 5 * 3 + 11)
    await expect(pins.filter({ has: page.getByRole('button', { name: /Yours/ }) }).locator('p')).toHaveCount(
      12,
    )
    const name = await pins
      .filter({ hasNot: page.locator('p') })
      .first()
      .getByRole('button')
      .getAttribute('aria-label')
    const bare = page.getByRole('button', { name, exact: true })
    await bare.hover()
    await expect(pins.filter({ has: bare }).locator('p')).toContainText(name.split('.')[0])

    await page
      .getByRole('list', { name: /^Nations/ })
      .getByRole('button')
      .first()
      .click()
    await expect(page.getByRole('dialog', { name: /^India/ })).toContainText('685 PP')
  },
)
