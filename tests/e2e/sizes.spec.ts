import { expect, test } from './fixtures.ts'
import { illegibleWords } from './legibility.ts'
import { unreachableControls } from './reach.ts'
import { atKind, bidding, openSeeded } from './seeded.ts'

const world = { game: 'global-resolution', players: 6, sheets: true }
const traits = /PP\s*\d+\s*ECO\s*\d+\s*DEF\s*\d+\s*SOC\s*\d+\s*ENV\s*\d+/
const cash = /Net worth\s*\$\d+M\s*Cash\s*\$\d+M\s*Debt/
const scenes = [
  { name: 'an agenda', position: { ...world, until: atKind('grow') }, own: traits },
  { name: 'a crisis desk', position: { ...world, until: atKind('war') }, own: traits },
  {
    name: 'a turn of transactions',
    position: { game: 'globalization', until: atKind('transactions') },
    own: cash,
  },
  { name: 'an auction', position: { ...bidding, players: 4 }, own: cash },
]

/** Runs in the page: the size of the smallest text, and of the primary button's. */
function textSizes() {
  const worded = Array.from(document.querySelectorAll('.table *')).filter(
    (part) => part.checkVisibility() && part.firstChild?.nodeValue?.trim(),
  )
  const sizeOf = (part) => parseFloat(getComputedStyle(part).fontSize)
  return [Math.min(...worded.map(sizeOf)), sizeOf(document.querySelector('#primary'))]
}

for (const { name, position, own } of scenes) {
  test(`${name} suits a large screen, a tablet and a phone`, { tag: '@full' }, async ({ page, host }) => {
    const player = await openSeeded(page, host, position)
    const part = (label: string) => page.getByRole('region', { name: label, exact: true })
    const expectWhole = async (parts) => {
      for (const each of parts) await expect(each).toBeInViewport({ ratio: 0.99 })
    }

    await test.step('at 2560x1440, text is larger by a fifth', async () => {
      const usual = await page.evaluate(textSizes)
      await page.setViewportSize({ width: 2560, height: 1440 })
      const growth = async () => (await page.evaluate(textSizes)).map((size, index) => size / usual[index])
      await expect.poll(async () => Math.min(...(await growth()))).toBeGreaterThanOrEqual(1.2)
      await expectWhole([part('Board'), part('Hand'), player.panel, player.primary])
    })

    await test.step('an upright tablet shows board, hand and decision together', async () => {
      await page.setViewportSize({ width: 820, height: 1180 })
      await expectWhole([part('Board'), part('Hand'), player.panel, player.primary])
      await expect.poll(() => page.evaluate(illegibleWords)).toEqual([])
    })

    await page.setViewportSize({ width: 390, height: 844 })
    for (const tab of ['Play', 'Board', 'Log']) {
      await test.step(`a phone’s ${tab} tab shows the score, and has room for a finger`, async () => {
        await page.getByRole('tab', { name: tab }).click()
        await expect.poll(() => page.evaluate(unreachableControls, 40)).toEqual([])
        await expectWhole([part('Your score'), player.primary])
        await expect(part('Your score')).toContainText(own)
      })
    }
  })
}

test(
  'an upright tablet shows all of a full auction that can be left',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.setViewportSize({ width: 820, height: 1180 })
    const player = await openSeeded(page, host, {
      game: 'globalization',
      players: 4,
      seed: 1,
      rules: ['bid-after-passing'],
      until: ({ decision }) => decision.kind === 'bidding' && decision.stakes.rows.length === 4,
    })

    await expect(player.panel.getByText('Stay out')).toBeInViewport({ ratio: 1 })
    const lines = page.locator('.side-tracker .words')
    await expect(lines.first()).toBeVisible()
    const isCut = (all) => all.some((line) => line.scrollWidth > line.clientWidth)
    expect(await lines.evaluateAll(isCut)).toBe(false)
  },
)
