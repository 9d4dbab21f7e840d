import type { Locator, Page } from '@playwright/test'
import { expect, test, type Host } from './fixtures.ts'
import { expectAccessible } from './looking.ts'
import { Player } from './player.ts'
import { games } from './seeded.ts'

/** What the log says once the learner has used the game's core tactic. */
const tactics = {
  'global-resolution': [/You play Conservation Legislation/, /You earn \+\d+\sPP for your lowest trait/],
  globalization: [/You take Loco Motors public/, /You reclaim Loco Motors/],
}

const finish = { name: 'Finish the guide' }

async function learn(page: Page, host: Host, name: string) {
  await page.goto(await host.start())
  await page
    .getByRole('article')
    .filter({ hasText: name })
    .getByRole('button', { name: 'Learn to play' })
    .click()
  const guide = page.getByRole('region', { name: 'Guide' })
  await expect(guide).toContainText('Welcome')
  return { player: new Player(page), guide }
}

/** Gives all that the log said on the way, since a screen reader is left only its latest lines. */
async function followToEnd(player: Player, guide: Locator) {
  let said = ''
  for (let moves = 0; !(await guide.getByRole('button', finish).isVisible()); moves++) {
    expect(moves).toBeLessThan(25)
    await expect(guide).toBeInViewport({ ratio: 1 })
    expect(await player.confirm()).toMatchObject({ showsPrimary: true, overflowsPage: false })
    said += await player.spoken.textContent()
  }
  return said
}

for (const { game, name } of games) {
  test(
    `the guide to ${name} can be followed to its end, and the game goes on`,
    { tag: '@full' },
    async ({ page, host }) => {
      const { player, guide } = await learn(page, host, name)

      const said = await followToEnd(player, guide)
      for (const line of tactics[game]) expect(said).toMatch(line)
      await guide.getByRole('button', finish).click()

      await expect(guide).toBeHidden()
      expect(await player.play({ most: 1 })).toBe(1)
    },
  )
}

test('a guide that is left stays away after a reload', { tag: '@full' }, async ({ page, host }) => {
  const { player, guide } = await learn(page, host, 'Globalization')
  const { id } = await player.confirm()
  await expectAccessible(page, 'the guide')

  await guide.getByRole('button', { name: 'Leave the guide' }).click()
  await expect(guide).toBeHidden()
  await page.reload()

  expect((await player.decision()).id).toBe(id)
  await expect(guide).toBeHidden()
})

test('playing on past the last step finishes the guide', { tag: '@full' }, async ({ page, host }) => {
  const { player, guide } = await learn(page, host, 'Global Resolution')
  await followToEnd(player, guide)

  await player.confirm()

  await expect(guide).toBeHidden()
})

test(
  'on a phone, a look at the board keeps the learner’s own choice',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.setViewportSize({ width: 390, height: 844 })
    const { player, guide } = await learn(page, host, 'Global Resolution')
    const level = (name) => player.panel.getByRole('radio', { name })
    await expect(level('ENV')).toBeChecked()
    await level('ECO').check()

    await page.getByRole('tab', { name: 'Board' }).click()
    await page.getByRole('tab', { name: 'Play' }).click()

    await expect(guide).toContainText('Welcome')
    await expect(level('ECO')).toBeChecked()
  },
)
