import { packs } from '../../src-main/games/globalization/content/pack/index.ts'
import { CHINA, times } from '../games/globalization/scenario.ts'
import { expect, test } from './fixtures.ts'
import { expectAccessible, pickFile } from './looking.ts'
import { marketAt, openSeeded } from './seeded.ts'

const full = { tag: '@full' }
const builder = marketAt({
  players: [{ companies: ['Loco Motors'], hand: [...times(5, '$10M'), 'Synergy'] }],
})

test('opens several offices in one commit, which one Undo takes back', full, async ({ page, host }) => {
  const player = await openSeeded(page, host, builder)
  const map = page.getByRole('toolbar', { name: 'Regions' })
  await map.getByRole('button', { name: /^China/ }).click()
  await expect(player.primary).toHaveText('Open in China for $20M')
  await map.getByRole('button', { name: /^Europe/ }).click()
  await player.panel.getByRole('checkbox', { name: 'India' }).click()
  await expect(player.primary).toHaveText('Open 3 offices for $50M')
  await player.confirm()
  await expect(map.getByRole('button', { name: /Offices: Player/ })).toHaveCount(4)
  await page.keyboard.press('u')
  await expect(map.getByRole('button', { name: /Offices: Player/ })).toHaveCount(1)
})

test(
  'the key of a verb that is off commits nothing, and every verb has a key',
  full,
  async ({ page, host }) => {
    const hand = ['Disaster', '$10M', 'Synergy']
    const table = { players: [{ offices: ['China'], hand, debt: 40 }], disasters: ['China'] }
    const player = await openSeeded(page, host, marketAt(table))
    const { id } = await player.decision()
    await page.keyboard.press('6')
    await page.keyboard.press('Enter')
    await expect(player.primary).toHaveAccessibleDescription(/Sue is off. You have no Lawyer card/)
    // The key in C's place, on a Russian keyboard.
    await player.primary.dispatchEvent('keydown', { key: 'с', code: 'KeyC' })
    await expect(player.primary).toHaveText('Clear China')
    expect(await player.decision()).toMatchObject({ id })

    await page.keyboard.press('8')
    await player.panel.getByRole('checkbox', { name: 'Synergy' }).click()
    await expect(player.primary).toHaveText('Repay $35M')
    await expect(player.panel.getByRole('spinbutton')).toHaveValue('35')
    await page.keyboard.press('?')
    await expect(page.getByRole('dialog')).toContainText('CClear Disaster')
  },
)

test('shows what an auction is worth to a rival who could knock', full, async ({ page, host }) => {
  const rival = {
    companies: [...CHINA, 'Ural Set Savings', 'Babyloans'],
    offices: ['China', 'India'],
    hand: times(9, '$5M'),
  }
  const companyDeck = ['Raj to Riches', 'Finnish Products', 'Energisimo']
  const players = [{ offices: ['India'], hand: ['$50M'] }, rival]
  const player = await openSeeded(page, host, marketAt({ players, companyDeck }))
  await player.confirm()
  await expect(
    player.panel.getByRole('radio', { name: /Raj to Riches Industry Finance.*You \+\$30M/ }),
  ).toBeChecked()
  await expectAccessible(page, 'the three candidates')
  await player.confirm()
  await expect(player.panel.getByRole('row')).toHaveText([/It adds/, /You\+\$30M\$10M1/, /\+\$\d30M\$\d+M9/])

  await page
    .getByRole('list', { name: 'Standings' })
    .getByRole('button', { name: /Could knock/ })
    .click()
  await expect(page.getByRole('dialog')).toContainText('One company short')
  await expectAccessible(page, 'a rival’s dossier')
})

test('names a remembered pack beside Start, and at the table', full, async ({ page, host }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const address = await host.start()
  await page.goto(`${address}#/new/globalization`)
  await page.getByText('More options').click()
  await pickFile(page, 'Load a pack', {
    name: 'Family firms.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(packs.write()),
  })
  await page.getByText('Company pack: Family firms').waitFor()
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(page.getByRole('button', { name: 'In play: Family firms' })).toBeVisible()
  await page.goto(`${address}#/new/globalization`)
  await expect(page.getByText('Company pack: Family firms')).toBeInViewport({ ratio: 1 })
})
