import { seedCampaign } from '../support/seed-campaign.ts'
import { expect, test } from './fixtures.ts'
import { expectSound } from './looking.ts'
import { Player } from './player.ts'

test('a fourth legacy replaces one of three, by keyboard', { tag: '@full' }, async ({ page, host }) => {
  const games = [...Array(5).fill('globalization'), 'global-resolution']
  const id = seedCampaign(host.dataDir, { games, played: 4, legacies: true })
  const player = new Player(page, { byKeyboard: true })
  await page.goto(`${await host.start()}#/campaign/${id}`)
  const held = page.getByRole('region', { name: 'Legacies' }).locator('div:has(> h3:text-is("Ada")) summary')
  await expect(held).toHaveCount(3)
  const before = await held.allInnerTexts()
  await expectSound(page, 'the row of legacies')

  await player.press(page.getByRole('radio', { name: before[0] }), 'ArrowRight')
  const take = page.getByRole('button', { name: /^Take / })
  const taken = (await take.innerText()).replace('Take ', '')
  await player.press(take)
  await expect(held).toHaveText([before[0], before[2], taken])

  await player.press(page.getByRole('button', { name: 'Play game 5' }))
  await player.press(page.getByRole('button', { name: 'In play: Legacies' }))
  await page.getByRole('menuitem', { name: `Ada: ${taken}` }).click()
  await expect(page.getByRole('heading', { name: taken })).toBeVisible()
})
