import { upgradesOf } from '../../src-main/games/index.ts'
import { listBackups } from '../../src-main/saves/backups.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { flipBit } from '../support/damage.ts'
import { seedCampaign } from '../support/seed-campaign.ts'
import { seedSave } from '../support/seed-save.ts'
import { expect, test } from './fixtures.ts'
import { chooseFor, expectSound } from './looking.ts'
import { Player } from './player.ts'

const game = 'global-resolution'
const titles = (page, list) => page.getByRole('list', { name: list }).getByRole('heading')

test(
  'a deleted game is brought back, and an earlier one restored, by keyboard',
  { tag: '@full' },
  async ({ page, host }) => {
    seedSave(host.dataDir, { game, name: 'Spare' })
    const id = seedSave(host.dataDir, { game, name: 'Summit' })
    const player = new Player(page, { byKeyboard: true })
    await page.goto(`${await host.start()}#/table/${id}`)
    await expect.poll(() => listBackups(host.dataDir)).toHaveLength(1)
    await player.play({ most: 1 })
    await page.goto(`${host.link}#/saves`)
    await chooseFor(page, 'Spare', 'Delete')

    await player.press(page.getByRole('link', { name: 'Recently deleted' }))
    await expect(titles(page, 'Recently deleted')).toHaveText(['Spare'])
    await expectSound(page, 'Recently deleted')
    await player.press(page.getByRole('button', { name: 'Bring back' }))
    await expect(page.getByRole('heading', { name: 'Nothing to bring back' })).toBeVisible()

    await player.press(page.getByRole('link', { name: 'Saved games' }))
    await player.press(page.getByRole('link', { name: 'Backups' }))
    await expectSound(page, 'Backups')
    await player.press(page.getByRole('list', { name: 'Backups' }).getByRole('link', { name: 'Open' }))
    await expect(titles(page, 'In this backup')).toHaveText(['Summit', 'Spare'])
    await expectSound(page, 'a backup')
    await player.press(page.getByRole('button', { name: 'Restore', exact: true }))
    await expect(page.getByText('Restored 1 game from the backup.')).toBeVisible()
    await player.press(page.getByRole('button', { name: 'Restore all' }))
    await expect(page.getByText('No games came back.')).toBeVisible()

    await page.goto(`${host.link}#/saves`)
    await expect(titles(page, 'Saved games')).toHaveText(['Summit (from backup)', 'Summit', 'Spare'])
    await host.stop('SIGINT')
    // Windows cannot send another process a Ctrl+C.
    if (process.platform !== 'win32') expect(listBackups(host.dataDir)).toHaveLength(2)
  },
)

test('a damaged campaign is mended from its page', { tag: '@full' }, async ({ page, host }) => {
  seedCampaign(host.dataDir, { games: ['globalization', 'globalization'], played: 1 })
  const { db } = openSaves(host.dataDir, upgradesOf)
  flipBit(db, 'campaigns', 'data', 'true')
  db.close()
  await page.goto(`${await host.start()}#/campaigns`)
  await page.getByRole('link', { name: 'Open' }).click()
  await page.getByRole('button', { name: 'Mend the campaign' }).click()
  await expect(page.getByRole('heading', { name: 'Grand tour' })).toBeVisible()
})

test(
  'standings follow the final places, so a loser in debt comes last',
  { tag: '@full' },
  async ({ page, host }) => {
    const id = seedSave(host.dataDir, {
      game: 'globalization',
      players: 3,
      names: ['Ada', 'Bruno', 'Chen'],
      until: 'end',
    })
    const { db, gameList } = openSaves(host.dataDir, upgradesOf)
    gameList.put(id, { ...gameList.find(id), standings: [900, 700, 300], winners: [0], places: [0, 2, 1] })
    db.close()
    await page.goto(`${await host.start()}#/saves`)
    await expect(page.getByRole('list', { name: 'Saved games' })).toContainText(/Ada.*Chen.*Bruno/s)
  },
)
