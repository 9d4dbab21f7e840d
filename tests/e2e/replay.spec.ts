import { expect, test } from './fixtures.ts'
import { expectAccessible, expectSound, openFromMenu } from './looking.ts'
import { games, openSeeded } from './seeded.ts'

const names = ['Ada', 'Bruno', 'Chen']

for (const { game, name } of games) {
  test(
    `a finished game of ${name} is stepped through, seen by another, and played on`,
    { tag: '@full' },
    async ({ page, host }) => {
      const player = await openSeeded(page, host, { game, name: 'Summit', names, players: 3, until: 'end' })
      const header = page.getByRole('banner')
      const hand = page.getByRole('region', { name: 'Hand', exact: true })
      const slider = page.getByRole('slider', { name: 'Step' })
      const playOn = page.getByRole('button', { name: 'Play on from here' })
      await player.primary.click()
      await page.getByRole('link', { name: 'Replay' }).click()
      await expect(slider).toHaveValue('0')

      await page.keyboard.press('ArrowRight')
      await expect(page.getByText(/^Step 1 of/)).toBeVisible()
      await page.keyboard.press('End')
      await expect(playOn).toBeDisabled()
      await slider.fill('2')
      await expect(page.getByText(/^Step 2 of/)).toBeVisible()
      await page.keyboard.press('PageDown')
      await page.getByRole('button', { name: 'On a round' }).click()
      await expect(header).toContainText(/(Turn|Round) 3/)
      await expectSound(page, 'Replay')

      const own = await hand.innerText()
      await page.getByLabel('Seen by').selectOption('Bruno')
      await expect(hand).not.toHaveText(own, { useInnerText: true })
      await page.getByRole('switch', { name: 'Show all hands' }).click()
      const others = page.getByRole('group', { name: 'All hands' })
      await expect(others.getByRole('region', { name: /’s cards$/ })).toHaveText([/Ada/, /Chen/])
      await expect(others).not.toContainText('Your')
      await expectAccessible(page, 'all hands')

      await page.getByLabel('Seen by').selectOption('Ada')
      await playOn.click()
      expect(await player.play({ most: 1 })).toBe(1)
      await page.goto(`${host.link}#/saves`)
      await expect(page.getByRole('heading', { level: 2 })).toHaveText([/^Summit \(from \w+ 3\)$/, 'Summit'])
    },
  )
}

test(
  "an unfinished game's replay offers no other hand, and leads back to the table",
  { tag: '@full' },
  async ({ page, host }) => {
    const player = await openSeeded(page, host, { game: 'globalization', until: ({ round }) => round === 2 })
    const { id } = await player.decision()
    await openFromMenu(page, 'Replay')
    await expect(page.getByRole('region', { name: 'Replay' })).toContainText('shows only what you knew')
    await expect(page.getByLabel('Seen by')).toHaveCount(0)
    await expect(page.getByRole('switch')).toHaveCount(0)

    await page.getByRole('link', { name: 'Back to the game' }).click()
    expect((await player.decision()).id).toBe(id)
  },
)
