import config from '../../playwright.config.ts'
import { crowdedMarket, crowdedWorld } from './crowds.ts'
import { expect, test } from './fixtures.ts'
import { illegibleWords } from './legibility.ts'
import { openSeeded } from './seeded.ts'

// A player's scroll bars take room, so these tests have them too.
test.use({ launchOptions: { ...config.use.launchOptions, ignoreDefaultArgs: ['--hide-scrollbars'] } })

const windows = [
  { width: 1440, height: 900, textSize: 'normal' },
  { width: 1280, height: 720, textSize: 'normal' },
  { width: 1280, height: 720, textSize: 'larger' },
  { width: 960, height: 600, textSize: 'normal' },
  { width: 960, height: 600, textSize: 'larger', tabs: true },
  { width: 390, height: 844, textSize: 'normal', tabs: true },
  { width: 390, height: 844, textSize: 'larger', tabs: true },
]

const crowds = [
  { table: crowdedWorld, shows: /Communication Technology/ },
  { table: crowdedMarket, shows: /Your companies · 15/ },
]

/** Runs in the page: which of Globalization's map, companies and cards need scrolling to be seen whole. */
function scrolledParts() {
  return Array.from(document.querySelectorAll('.viewport, .shelf section'))
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1)
    .map(({ className }) => className)
}

for (const { table, shows } of crowds) {
  test(
    `a crowded table of ${table.game} stays readable in every window`,
    { tag: '@full' },
    async ({ page, host }) => {
      const player = await openSeeded(page, host, table)
      const menu = page.getByRole('button', { name: 'Menu', exact: true })
      await expect(page.getByRole('main')).toContainText(shows)

      for (const { width, height, textSize, tabs = false } of windows) {
        await page.setViewportSize({ width, height })
        await page.evaluate((size) => (document.documentElement.dataset.textSize = size), textSize)
        await expect(page.getByRole('tab')).toHaveCount(tabs ? 3 : 0)
        for (const tab of tabs ? ['Board', 'Play'] : [null]) {
          if (tab) await page.getByRole('tab', { name: tab }).click()
          const message = `${width}x${height}, ${textSize} text, ${tab ?? 'no'} tab`
          await expect.poll(() => page.evaluate(illegibleWords), { message }).toEqual([])
          if (!tabs) await expect.poll(() => page.evaluate(scrolledParts), { message }).toEqual([])
          await expect(player.primary, message).toBeInViewport({ ratio: 1 })
          await expect(menu, message).toBeInViewport({ ratio: 1 })
        }
      }
    },
  )
}

test('a phone shows the latest moves while it waits for another player', async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await openSeeded(page, host, { game: 'globalization', lan: [0], until: ({ round }) => round > 1 })
  await expect(page.getByRole('region', { name: 'Latest moves' }).getByText(/draws/).first()).toBeInViewport()
})
