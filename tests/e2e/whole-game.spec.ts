import { expect, test } from './fixtures.ts'
import { Player } from './player.ts'
import { games } from './seeded.ts'

const journeys = [
  { how: 'by pointer at 1280x720', viewport: { width: 1280, height: 720 }, byKeyboard: false, tag: [] },
  { how: 'by keyboard alone', viewport: { width: 1440, height: 900 }, byKeyboard: true, tag: ['@full'] },
  { how: 'on a phone', viewport: { width: 390, height: 844 }, byKeyboard: false, tag: ['@full'] },
]

async function expectUsable(decision) {
  expect(decision).toMatchObject({ showsPrimary: true, hasFocus: true, overflowsPage: false })
}

for (const { name } of games) {
  for (const { how, viewport, byKeyboard, tag } of journeys) {
    test(`plays ${name} to its result ${how}`, { tag }, async ({ page, host }) => {
      test.slow()
      await page.setViewportSize(viewport)
      // Motion is slow to draw, so it is left to the full run.
      if (tag.length > 0) await page.emulateMedia({ reducedMotion: 'no-preference' })
      await page.goto(await host.start())
      const player = new Player(page, { byKeyboard })
      await player.startGame(name, how)

      expect(await player.play({ onDecision: expectUsable })).toBeGreaterThan(10)

      await expect(page.getByRole('heading', { level: 1 })).toHaveText(/wins?$/)
      const scores = page.getByRole('list', { name: 'Scores' }).getByRole('listitem')
      await expect(scores.first()).toContainText('Winner')
      await expect(scores.filter({ hasText: 'Player' })).toHaveCount(1)
      await expect(scores.filter({ hasText: 'Player' })).toContainText('· You')
      await expect(scores.filter({ hasText: /Normal [A-Z]/ })).toHaveCount((await scores.count()) - 1)

      await player.press(page.getByRole('link', { name: 'Final board' }))
      await expect(player.panel).toContainText('Game over')
      await player.press(player.primary)
      await player.press(page.getByRole('button', { name: 'Rematch' }))
      await expect(page.getByRole('banner')).toContainText(/(Turn|Round) 1\b/)
    })
  }
}
