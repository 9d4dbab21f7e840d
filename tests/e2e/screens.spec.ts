import { crowdedMarket, crowdedWorld } from './crowds.ts'
import { expect, test } from './fixtures.ts'
import { expectAccessible, expectSound, openFromMenu } from './looking.ts'
import { Player } from './player.ts'
import { atKind, games, openSeeded } from './seeded.ts'

test(
  'settings outlast the host, and name the next game’s player',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.goto(await host.start())
    await page.getByRole('link', { name: 'Settings' }).click()
    await page.getByLabel('Your name').fill('  ')
    await page.keyboard.press('Tab')
    await expect(page.getByRole('main')).toContainText('A name cannot be empty.')
    await page.getByLabel('Your name').fill('Ada')
    await page.getByRole('radio', { name: 'Slow' }).check()
    await page.getByRole('switch', { name: 'Sound' }).click()
    await page.getByRole('radio', { name: 'Larger' }).check()
    await expect(page.locator('html')).toHaveCSS('font-size', '20px')

    await host.restart()
    await page.reload()

    await expect(page.getByLabel('Your name')).toHaveValue('Ada')
    await expect(page.getByRole('radio', { name: 'Slow' })).toBeChecked()
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked()
    await expect(page.locator('html')).toHaveCSS('font-size', '20px')
    await page.getByRole('link', { name: 'Home' }).click()
    await page.getByRole('button', { name: 'Globalization' }).click()
    await page.getByRole('button', { name: 'Start' }).click()
    await new Player(page).decision()
    await openFromMenu(page, 'Home')
    await expect(page.getByRole('img', { name: 'Ada' })).toBeVisible()
  },
)

test('seats the table as asked, and remembers it for the next game', async ({ page, host }) => {
  await page.goto(`${await host.start()}#/new/global-resolution`)
  const own = page.getByRole('group', { name: 'You' })
  const opponents = page.getByRole('group', { name: /^Player \d/ })
  await own.getByLabel('Nation').selectOption('India')
  const usual = await opponents.count()
  await page.getByRole('button', { name: 'Remove Player 2' }).click()
  await opponents.last().getByLabel('Name').fill('Grace')
  await opponents.last().getByLabel('Played by').selectOption('random')
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(page.getByRole('region', { name: 'Board' })).toContainText('Grace')

  await openFromMenu(page, 'New game')
  await expect(own.getByLabel('Nation')).toHaveValue('india')
  await expect(opponents).toHaveCount(usual - 1)
})

test(
  'states the chances, evens them, and keeps a handicap in sight',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.goto(`${await host.start()}#/new/global-resolution`)
    const player = new Player(page, { byKeyboard: true })
    const own = page.getByRole('group', { name: 'You' })
    const more = page.locator('summary', { hasText: 'More options' })
    await expect(own).toContainText(/Wins 25%\. From \d+% to \d+%/)
    await own.getByLabel('Nation').selectOption('usa')
    await expect(own).toContainText(/Wins [4-6]\d%/)
    await player.press(page.getByRole('switch', { name: 'Balanced start' }), 'Space')
    await expect(own).toContainText('Wins 25%.')

    await player.press(more)
    await page.getByRole('group', { name: 'Handicaps' }).getByLabel('You').selectOption('+80 PP')
    await expect(more).toContainText('You +80 PP')
    await expect(own).toContainText(/Wins [3-5]\d%\. Handicap/)
    await player.press(page.getByRole('button', { name: 'Start' }))
    await page.getByRole('button', { name: /In play: Handicap/ }).click()
    await expect(page.getByRole('menuitem', { name: 'Handicap: Player +80 PP' })).toBeVisible()
  },
)

for (const { game, name } of games) {
  test(`a name that holds markup stays text in ${name}`, { tag: '@full' }, async ({ page, host }) => {
    const markup = '<img src=x onerror=alert(1)><i>&amp;'
    const player = await openSeeded(page, host, { game, names: ['Ada', markup], until: 'end' })
    await expect(await player.fullLog()).toContainText(markup)
    await page.keyboard.press('Escape')
    await expect(page.locator('img[src="x"]')).toHaveCount(0)
    await player.primary.click()
    await expect(page.getByRole('heading', { name: markup, exact: true })).toBeVisible()
    await expect(page.locator('img[src="x"]')).toHaveCount(0)
  })
}

test.describe('axe finds nothing serious', () => {
  // Contrast cannot be judged half way through a fade.
  test.use({ contextOptions: { reducedMotion: 'reduce' } })

  test('on Home, Settings, and the table’s menu and dialogs', { tag: '@full' }, async ({ page, host }) => {
    await openSeeded(page, host, { game: 'global-resolution' })
    await page.getByRole('button', { name: 'Standing orders' }).click()
    await page.getByRole('button', { name: 'Menu' }).click()
    await expectAccessible(page, 'the menu and the standing orders')
    await page.getByRole('menuitem', { name: 'Settings' }).click()
    await expectAccessible(page, 'Settings over the table')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('button', { name: 'Menu' })).toBeFocused()
    for (const [key, dialog] of [
      ['?', 'Keys'],
      ['r', 'Rules'],
    ]) {
      await expect(page.getByRole('dialog')).toHaveCount(0)
      await page.keyboard.press(key)
      await expect(page.getByRole('dialog', { name: dialog })).toBeVisible()
      await expectAccessible(page, dialog)
      await page.keyboard.press('Escape')
    }
    await openFromMenu(page, 'Home')
    await page.getByRole('button', { name: 'Continue' }).waitFor()
    await expectAccessible(page, 'Home')
    await page.getByRole('link', { name: 'Settings' }).click()
    await expectAccessible(page, 'Settings')
  })

  for (const [save, openers] of [
    [crowdedWorld, [/Developments?.*cards in the deck/, /^Crisis deck/, /^USA.*PP/]],
    [
      crowdedMarket,
      ['Bank and deck', /^Companies \d+/, /more scoring$/, 'Net worth by round', /^Bartolomeu.*\$\d+M/],
    ],
  ]) {
    test(`in what opens from the board of ${save.game}`, { tag: '@full' }, async ({ page, host }) => {
      await page.setViewportSize({ width: 1280, height: 720 })
      await openSeeded(page, host, save)
      for (const name of openers) {
        const opener = page.getByRole('button', { name }).first()
        await opener.click()
        await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 })
        await expectAccessible(page, String(name))
        await page.keyboard.press('Escape')
        await expect(opener).toBeFocused()
      }
    })
  }

  test('on the screen that finds a table', { tag: '@full' }, async ({ page, host }) => {
    // The host's own search would go out to the network, so the test answers for it.
    await page.routeWebSocket(/\/ws\?/, (socket) => {
      const server = socket.connectToServer()
      socket.onMessage((text) => {
        const { id, method } = JSON.parse(text)
        const value = [{ name: 'Summit', link: 'http://127.0.0.1:1/' }]
        if (method === 'lan.find') socket.send(JSON.stringify({ id, reply: { ok: true, value } }))
        else server.send(text)
      })
    })
    await page.goto(`${await host.start()}#/join`)
    await expect(page.getByRole('button', { name: 'Join Summit' })).toBeVisible()
    await expectSound(page, 'Join a game')
  })

  for (const { game, name } of games) {
    test(`on the screens of ${name}`, { tag: '@full' }, async ({ page, host }) => {
      const player = await openSeeded(page, host, { game, players: 4, until: 'end' })
      await player.primary.click()
      await page.getByRole('list', { name: 'Scores' }).waitFor()
      await expectAccessible(page, 'Result')
      await page.goto(`${host.link}#/new/${game}`)
      await page.getByRole('button', { name: 'Start' }).waitFor()
      await expectAccessible(page, 'New game')
      await page.goto(`${host.link}#/rules/${game}`)
      await page.getByRole('article').first().waitFor()
      await expectAccessible(page, 'Rules')

      const isBusy = atKind(game === 'globalization' ? 'transactions' : 'economic')
      await openSeeded(page, host, { game, players: 4, until: (at) => at.round > 2 && isBusy(at) })
      await expectAccessible(page, 'Table')
      await page.setViewportSize({ width: 390, height: 844 })
      for (const tab of ['Play', 'Board', 'Log']) {
        await page.getByRole('tab', { name: tab }).click()
        await expectAccessible(page, `${tab} on a phone`)
      }
    })
  }
})
