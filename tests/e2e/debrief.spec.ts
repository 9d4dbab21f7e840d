import { upgradesOf } from '../../src-main/games/index.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { playedByHand } from '../support/own-moves.ts'
import { expect, test } from './fixtures.ts'
import { chooseFor, expectSound } from './looking.ts'
import { Player } from './player.ts'

test(
  'a debrief says why, judges another try, and opens the replay',
  { tag: '@full' },
  async ({ page, host }) => {
    const saves = openSaves(host.dataDir, upgradesOf)
    const table = {
      game: 'global-resolution',
      rules: ['short-game'],
      names: ['Ada', 'Bruno'],
      people: [0, 1],
    }
    saves.slots.add(playedByHand({ ...table, name: 'Summit', level: 'easy' }))
    saves.db.close()
    const player = new Player(page, { byKeyboard: true })
    await page.goto(`${await host.start()}#/saves`)
    await chooseFor(page, 'Summit', 'Debrief')
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      /^You (beat|lost to) Bruno by \d+ PP\./,
    )

    await page.getByLabel('Whose debrief').selectOption('Bruno')
    const split = page.getByRole('list', { name: /^Where the \d+ PP/ })
    await expect(split).toContainText('Ada’s decisions', { timeout: 60_000 })
    await expect(page.getByRole('list', { name: 'Habits' }).getByRole('listitem').first()).toContainText(
      /About \d+ PP over/,
    )
    await expectSound(page, 'Debrief')

    const costliest = page.getByRole('list', { name: 'Costliest decisions' }).getByRole('listitem').first()
    const title = await costliest.getByRole('heading').innerText()
    await player.press(costliest.getByRole('link', { name: 'Try it again' }))
    await expect(page.getByRole('region', { name: 'Decision' })).toContainText(title)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(/That (is|gives up)/)

    await page.getByRole('link', { name: 'Debrief' }).click()
    await player.press(page.getByRole('link', { name: /Turn \d+\. .*, from \d+% to \d+%$/ }).first())
    await expect(page.getByLabel('Seen by')).toHaveValue('1')
  },
)
