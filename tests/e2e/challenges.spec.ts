import { expect, test } from './fixtures.ts'
import { expectAccessible } from './looking.ts'

test(
  'a friend’s code, once its typo is mended, deals a game with three marks',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.goto(await host.start())
    await page.getByRole('link', { name: /^Challenges/ }).click()
    const code = page.getByLabel('A friend’s code')
    await code.fill('gr 1o5 vkx')
    await code.press('Enter')
    await expect(page.getByText('That code has a typo.')).toBeVisible()
    await expectAccessible(page, 'challenges')

    await code.fill('gr 1o5 vkr')
    await code.press('Enter')
    await page.waitForURL(/#\/table\//, { timeout: 120_000 })
    await page.getByRole('button', { name: /Bronze: Beat/ }).click()
    const goals = page.getByRole('dialog', { name: 'Challenge GR-105VKR' })
    for (const level of ['Easy', 'Normal', 'Hard'])
      await expect(goals).toContainText(`Beat ${level}’s margin of`)
    await expect(goals.getByRole('button', { name: 'Copy code' })).toBeVisible()
  },
)
