import { readFileSync } from 'node:fs'
import { seedCampaign } from '../support/seed-campaign.ts'
import { expect, test } from './fixtures.ts'
import { chooseFor, downloadOf, expectAccessible, expectSound, openFromMenu, pickFile } from './looking.ts'
import { Player } from './player.ts'

const game = 'global-resolution'
const button = (page, name) => page.getByRole('button', { name })
const standings = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem')

/** The leader first. */
async function pointsOf(page) {
  await standings(page).first().waitFor()
  const names = await standings(page).locator('b').allInnerTexts()
  const figures = await standings(page).locator('.points').allInnerTexts()
  return names.map((name, place) => ({ name, points: Number(figures[place].replace('½', '.5')) }))
}

test(
  'a campaign is planned, begun, left and resumed, by keyboard',
  { tag: '@full' },
  async ({ page, host }) => {
    const player = new Player(page, { byKeyboard: true })
    await page.goto(await host.start())
    await player.press(page.getByRole('link', { name: 'Campaigns' }))
    await expect(page.getByRole('heading', { name: 'No campaigns yet' })).toBeVisible()
    await player.press(page.getByRole('link', { name: 'New campaign' }))
    await player.press(button(page, 'Add a player'))
    await expect(button(page, 'Globalization seats at most 4')).toBeDisabled()
    await player.press(button(page, 'Printed rules').first())
    await player.press(page.getByRole('checkbox', { name: 'Short game' }), 'Space')
    await expectAccessible(page, 'the rules of one game')
    await player.press(button(page, 'Done'))
    await player.press(button(page, 'Add a game'))
    await expectSound(page, 'New campaign')
    await player.press(button(page, 'Start the campaign'))

    await expect(standings(page)).toHaveCount(4)
    await expect(page.getByRole('region', { name: 'Next' })).toContainText('Game 1 of 3')
    await player.press(button(page, /^Pick /))
    await expect(button(page, 'Play game 1')).toBeFocused()
    await page.keyboard.press('Enter')
    await player.play({ most: 2 })
    await expect(button(page, /In play: Short game/i)).toBeVisible()
    const { id } = await player.decision()

    await openFromMenu(page, 'Campaign')
    await player.press(button(page, 'Resume game 1'))
    expect((await player.decision()).id).toBe(id)
  },
)

test('nations are picked in reverse order of the standings', { tag: '@full' }, async ({ page, host }) => {
  const id = seedCampaign(host.dataDir, { games: [game, game], played: 1 })
  await page.goto(`${await host.start()}#/campaign/${id}`)
  const table = await pointsOf(page)
  const own = table.find(({ name }) => name === 'Ada')
  const taken = await page.getByText(/^Taken by/).allInnerTexts()

  expect(table.reduce((sum, { points }) => sum + points, 0)).toBe(3)
  for (const { name, points } of table.filter(({ points }) => points !== own.points)) {
    expect(taken.includes(`Taken by ${name}`), name).toBe(points < own.points)
  }
  await expect(page.getByRole('img', { name: /^Points by game: Ada 0, / })).toBeVisible()
  await expectSound(page, 'a campaign')

  await page.getByRole('radio', { name: 'Russia' }).check()
  await button(page, 'Pick Russia').click()
  await expect(page.getByRole('list', { name: 'Games' })).toContainText(/Ada\s*Russia/)
  await page.getByRole('link', { name: 'Result' }).click()
  await page.getByRole('link', { name: 'Back to the campaign' }).click()
  await expect(button(page, 'Play game 2')).toBeVisible()
})

test(
  'a finished campaign names its champion, and is renamed, exported, deleted and imported',
  { tag: '@full' },
  async ({ page, host }) => {
    const id = seedCampaign(host.dataDir, { games: [game, game], played: 2 })
    await page.goto(`${await host.start()}#/campaign/${id}`)
    const table = await pointsOf(page)
    const champions = table.filter(({ points }) => points === table[0].points)
    for (const { name } of champions)
      await expect(page.getByRole('region', { name: 'Next' })).toContainText(name)
    await expect(page.getByRole('img', { name: 'Champion' })).toHaveCount(champions.length)

    await button(page, 'Rename').click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Winter cup')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Winter cup')
    const file = await downloadOf(page, () => button(page, 'Export').click())
    await page.getByRole('link', { name: 'Campaigns' }).click()
    await chooseFor(page, 'Winter cup', 'Delete')
    await button(page, 'Undo').click()
    await expectSound(page, 'Campaigns')
    await chooseFor(page, 'Winter cup', 'Delete')
    await button(page, 'Undo').waitFor()
    await page.reload()
    await expect(page.getByRole('heading', { name: 'No campaigns yet' })).toBeVisible()

    await pickFile(page, 'Import', await file.path())
    await page.getByRole('list', { name: 'Campaigns' }).getByRole('link', { name: 'Open' }).click()
    expect(await pointsOf(page)).toEqual(table)
  },
)

test(
  'a card pack is exported, refused with its faults, loaded and put back',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.goto(`${await host.start()}#/campaigns/new`)
    await button(page, 'Printed rules').last().click()
    const standard = await downloadOf(page, () => button(page, 'Export the standard pack').click())
    const lines = readFileSync(await standard.path(), 'utf8').split('\n')
    const csv = (name, rows) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) })
    const chosen = page.getByRole('dialog').getByRole('status')

    await pickFile(page, 'Load a pack', csv('bad.csv', lines.with(2, lines[2].replace(/\d+/, 'lots'))))
    await expect(page.getByRole('row', { name: /^3 \w+.*lots/ })).toBeVisible()
    await expect(chosen).toHaveText('Standard')
    await expectAccessible(page, 'the faults of a pack')

    await pickFile(page, 'Load a pack', csv('Mine.csv', lines))
    await expect(chosen).toHaveText('Mine')
    await expect(page.getByRole('table')).toBeHidden()
    await button(page, 'Back to standard').click()
    await expect(chosen).toHaveText('Standard')
  },
)

test(
  'a campaign of both games is played through to its champion',
  { tag: '@full' },
  async ({ page, host }) => {
    test.setTimeout(900_000)
    const player = new Player(page)
    await page.goto(`${await host.start()}#/campaigns/new`)
    await button(page, 'Remove player 3').click()
    await button(page, 'Start the campaign').click()
    await button(page, /^Pick /).click()
    for (const number of [1, 2]) {
      await button(page, `Play game ${number}`).click()
      await player.play()
      await page.getByRole('link', { name: 'Back to the campaign' }).click()
    }
    await expect(page.getByRole('heading', { name: /is the champion|share the title/ })).toBeVisible()
    const [first, second] = await pointsOf(page)
    expect(first.points + second.points).toBe(2)
  },
)
