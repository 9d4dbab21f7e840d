import { seedSave } from '../support/seed-save.ts'
import { longNames as names } from './crowds.ts'
import { expect, test } from './fixtures.ts'
import { illegibleWords } from './legibility.ts'
import { openSeeded } from './seeded.ts'

const name = 'The Featherstonehaugh-Cholmondley Memorial Championship of the Whole Wide World'

/** Runs in the page. */
function cutLines() {
  const lines = Array.from(document.querySelectorAll('.truncate'))
  return lines.filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.textContent)
}

test('long names stay whole away from the table', { tag: '@full' }, async ({ page, host }) => {
  const over = seedSave(host.dataDir, { game: 'globalization', players: 3, names, name, until: 'end' })
  seedSave(host.dataDir, { game: 'global-resolution', players: 6, names, name })
  const address = await host.start()

  for (const path of ['/', '/saves', `/table/${over}/result`]) {
    await page.goto(`${address}#${path}`)
    await page.reload()
    await expect(page.locator('#app')).toContainText('Cholmondley')
    for (const width of [1440, 390]) {
      await page.setViewportSize({ width, height: 844 })
      const faults = async () => [
        ...(await page.evaluate(illegibleWords)),
        ...(await page.evaluate(cutLines)),
      ]
      await expect.poll(faults, { message: `${path} at ${width}` }).toEqual([])
    }
  }
})

test(
  'a name that is cut short at the table shows whole when pointed at',
  { tag: '@full' },
  async ({ page, host }) => {
    await openSeeded(page, host, { game: 'global-resolution', players: 4, names })
    const leader = page.locator('.leader', { hasText: names[1] })
    await leader.hover()
    await expect(leader).toHaveAttribute('title', names[1])
  },
)
