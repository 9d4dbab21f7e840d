import { expect, test } from './fixtures.ts'
import { expectAccessible } from './looking.ts'
import { Player } from './player.ts'
import { games, growing, openSeeded } from './seeded.ts'

async function position(player: Player) {
  const { id } = await player.decision()
  return {
    id,
    // How the last dice fell, and what rivals did since, is shown only to the page that saw it.
    panel: await player.panel.locator('> :not(.sheet-results, .recap)').allInnerTexts(),
    primary: await player.primary.innerText(),
    headlines: await player.log.locator('.story').allInnerTexts(),
    latestLine: await player.latest.locator('p').last().innerText(),
  }
}

for (const { name } of games) {
  test(`continues ${name} at the very same decision after the host is killed`, async ({ page, host }) => {
    await page.goto(await host.start())
    const player = new Player(page)
    await player.startGame(name, 'resume')
    await player.play({ most: 6 })
    const before = await position(player)

    await host.kill()
    await page.goto('about:blank')
    await page.goto(await host.start())
    await page.getByRole('button', { name: 'Continue' }).click()

    expect(await position(player)).toEqual(before)
    expect(await player.play({ most: 2 })).toBe(2)
  })
}

test(
  'says when the host is gone, and keeps the half-made choice until it is back',
  { tag: '@full' },
  async ({ page, host }) => {
    const player = await openSeeded(page, host, growing)
    await page.keyboard.press('3')
    const third = player.panel.locator('[aria-keyshortcuts="3"]')

    await host.kill()
    await expect(page.getByRole('alert')).toContainText('Connection lost')
    await expect(player.primary).toBeDisabled()
    await host.start()

    await expect(player.primary).toBeEnabled()
    await expect(page.getByRole('alert')).toBeEmpty()
    await expect(third).toBeChecked()
    await expect(third).toBeFocused()
    expect(await player.confirm()).not.toBeNull()
  },
)

test('says what to do about a wrong link or a game that is not there', async ({ page, host }) => {
  const link = new URL(await host.start())
  await page.goto(`${link}#/table/missing`)
  await expect(page.getByRole('heading')).toHaveText('This game cannot be opened')
  await expectAccessible(page, 'a game that is not there')
  await page.getByRole('link', { name: 'Home' }).click()
  await expect(page.getByRole('heading', { name: 'Worldstage' })).toBeVisible()

  link.searchParams.set('secret', 'stale')
  await page.goto(link.href)
  await expect(page.getByRole('heading')).toHaveText('This link no longer opens Worldstage')
  await expectAccessible(page, 'a wrong link')
})
