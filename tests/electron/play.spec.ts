import { listBackups } from '../../src-main/saves/backups.ts'
import { join, newDevice, takeSeat } from '../e2e/lan.ts'
import { Player } from '../e2e/player.ts'
import { games } from '../e2e/seeded.ts'
import { seedSave } from '../support/seed-save.ts'
import { expect, expectQuietLog, test } from './fixtures.ts'

for (const { game, name } of games) {
  test(`plays ${name} to its result against Hard`, { tag: '@full' }, async ({ launch, dataDir }) => {
    test.slow()
    seedSave(dataDir, { game, level: 'hard' })
    const { page } = await launch()
    await page.getByRole('button', { name: 'Continue' }).click()

    expect(await new Player(page, { byKeyboard: true }).play()).toBeGreaterThan(10)

    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/wins?$/)
    await expect(page.getByRole('list', { name: 'Scores' })).toContainText('Hard AI')
    expectQuietLog(dataDir)
  })
}

test('continues at the same decision after a quit', async ({ launch, dataDir }) => {
  const first = await launch()
  const player = new Player(first.page)
  await player.startGame('Global Resolution', 'desktop')
  expect(await player.play({ most: 6 })).toBe(6)
  const { id, kind } = await player.decision()
  await first.app.close()
  expect(listBackups(dataDir), 'the backup that a quit waits for').toHaveLength(1)

  const { page } = await launch()
  await page.getByRole('button', { name: 'Continue' }).click()
  expect(await new Player(page).decision()).toMatchObject({ id, kind })
  expectQuietLog(dataDir)
})

test('hosts a guest on the LAN', { tag: '@full' }, async ({ launch, dataDir, browser }) => {
  const id = seedSave(dataDir, { game: 'globalization', lan: [0] })
  const { page } = await launch()
  await page.evaluate((id) => (location.hash = `/lobby/${id}`), id)
  await page.getByRole('button', { name: 'Open to the LAN' }).click()
  const link = await page
    .getByRole('region', { name: 'Invitation' })
    .getByText(/^http:/)
    .textContent()
  expect(new URL(link).hostname).toBe('127.0.0.1')

  const guest = await newDevice(browser)
  await join(guest.page, link, 'Cat')
  await takeSeat(guest.page)
  expect(await guest.player.play({ most: 3 })).toBe(3)
  await page.evaluate((id) => (location.hash = `/table/${id}`), id)
  await expect(await new Player(page).fullLog()).toContainText('Cat')
  await guest.close()
  expectQuietLog(dataDir)
})
