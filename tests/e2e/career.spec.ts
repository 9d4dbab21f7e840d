import { upgradesOf } from '../../src-main/games/index.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { enter, entry } from '../support/career.ts'
import { seedCampaign } from '../support/seed-campaign.ts'
import { seedSave } from '../support/seed-save.ts'
import { expect, test } from './fixtures.ts'
import { downloadOf, expectAccessible, openFromMenu, pickFile } from './looking.ts'

function edit(dataDir, work) {
  const saves = openSaves(dataDir, upgradesOf)
  work(saves)
  saves.db.close()
}

test(
  'shows a career, renames it, and takes its own export back unchanged',
  { tag: '@full' },
  async ({ page, host }) => {
    edit(host.dataDir, (saves) =>
      enter(saves, [
        entry('Opener', [
          ['Player', 90, 40],
          ['<b>Bo', 70],
        ]),
        entry(
          'Handed over',
          [
            ['Player', 300],
            ['hard', 20],
          ],
          { marks: { aided: [0] } },
        ),
        entry(
          'Thaw',
          [
            ['Player', 40, 20],
            ['hard', 50],
          ],
          { trial: { id: 'The thaw', medal: 'silver' } },
        ),
      ]),
    )
    await page.goto(await host.start())
    await page.getByRole('link', { name: /^Career/ }).click()
    const totals = page.getByRole('definition')
    await expect(totals).toHaveText(['3', '2', '67%', /0\s+gold\s*1\s+silver/])
    await expect(page.getByRole('row', { name: /^Hard AI/ })).toHaveText(/2\s*1\s*50%/)
    await expectAccessible(page, 'a career')

    await page.getByRole('radio', { name: 'Games' }).check()
    await expect(page.getByRole('listitem').filter({ hasText: 'Handed over' })).toContainText(
      'Played by the AI',
    )
    await page.getByRole('switch').click()
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Thaw', 'Opener'])
    await page.getByRole('radio', { name: 'Rivals' }).check()
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Hard AI', '<b>Bo'])

    await page.getByRole('button', { name: 'Rename' }).click()
    await page.getByRole('textbox').fill('Ada')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada')

    const download = await downloadOf(page, () => page.getByRole('button', { name: 'Export' }).click())
    await pickFile(page, 'Import', await download.path())
    await expect(page.getByText('The career has all of those games already.')).toBeVisible()
  },
)

test(
  'after a month, Home shows the campaign, and the game starts with Previously',
  { tag: '@full' },
  async ({ page, host }) => {
    seedCampaign(host.dataDir, { games: ['globalization', 'globalization'], played: 0 })
    const until = ({ state, round }) => round > 2 && state.players[0].crises.length > 0
    seedSave(host.dataDir, { game: 'global-resolution', until })
    edit(host.dataDir, ({ db }) => db.run('UPDATE slots SET saved_at = saved_at - 65 * 86400000'))
    await page.goto(await host.start())
    await expect(page.getByRole('link', { name: /^Grand tour/ })).toContainText('Game 1 of 2')
    await page.getByRole('button', { name: 'Continue' }).click()

    const dialog = page.getByRole('dialog', { name: 'Previously' })
    await expect(dialog).toContainText('left 2 months ago')
    await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([
      'Standings',
      /^Headlines, turn/,
      'Open against you',
      'Your orders',
    ])
    await expect(dialog).toContainText('It is your move.')
    await expectAccessible(page, 'Previously')
    await page.keyboard.press('Enter')
    await expect(dialog).toBeHidden()
    await openFromMenu(page, 'Previously')
    await expect(dialog).toBeVisible()
  },
)
