import { expect, test } from './fixtures.ts'
import { join, newDevice, openToLan } from './lan.ts'
import { expectNoLeaks, recordFrames } from './leaks.ts'
import { expectAccessible } from './looking.ts'

const screenLink = (page) =>
  page
    .getByRole('region', { name: 'Big screen' })
    .getByText(/^http:/)
    .textContent()

/** Gives the way to do something while a page is cut off from its host. */
async function cuttableLine(page) {
  let [socket, isCut] = [null, false]
  await page.routeWebSocket(/\/ws/, (opened) =>
    isCut ? opened.close() : (socket = opened).connectToServer(),
  )
  return {
    async whileCut(work) {
      isCut = true
      await socket.close()
      await page.getByText('Connection lost').waitFor()
      await work()
      isCut = false
    },
  }
}

test(
  'friends choose their nations, and the host starts an evening on the big screen',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    await page.goto(`${await host.start()}#/new/global-resolution`)
    await page.getByRole('group', { name: 'Player 2' }).getByLabel('Played by').selectOption('lan')
    await page.getByRole('switch', { name: /^Evening/ }).click()
    await expect(page.getByText(/About \d+ minutes/)).toBeVisible()
    await page.getByRole('button', { name: 'Start' }).click()
    await page.getByRole('button', { name: 'Open to the LAN' }).click()
    await page.setViewportSize({ width: 1280, height: 720 })
    for (const name of ['Invitation', 'Seats'])
      await expect(page.getByRole('region', { name })).toBeInViewport({ ratio: 1 })
    await page.getByLabel('Clock for each decision').selectOption('5 minutes')
    const link = await page
      .getByRole('region', { name: 'Invitation' })
      .getByText(/^http:/)
      .textContent()

    const [guest, tv] = [await newDevice(browser), await newDevice(browser, { width: 1920, height: 1080 })]
    const frames = recordFrames(tv.page)
    await tv.page.goto(await screenLink(page))
    await expect(tv.page.getByText(new URL(link).searchParams.get('code'))).toBeVisible()
    await join(guest.page, link, 'Cat')
    await guest.page.getByRole('button', { name: 'Take this seat' }).click()
    await guest.page.getByLabel('Nation').selectOption('usa')
    await guest.page.getByRole('button', { name: 'Ready' }).dblclick()
    await expect(tv.page.getByRole('listitem').filter({ hasText: 'Cat' })).toContainText(
      /United States.*Ready/,
    )
    await expect(page.getByText('Everyone is ready.')).toBeVisible()
    await page.getByRole('button', { name: 'Start the game' }).click()

    await expect(guest.page.getByText('Turn 1 of 10')).toBeVisible()
    await guest.player.primary.click()
    await page.getByRole('button', { name: /^Pause the clock/ }).click()
    await expect(tv.page.getByText('The clock is paused')).toBeVisible()
    const standings = tv.page.getByRole('list', { name: 'Standings' })
    await expect(standings).toContainText('Cat')
    await page.getByRole('button', { name: 'Menu' }).click()
    await page.getByRole('menuitem', { name: 'Stop or concede' }).click()
    await page.getByRole('button', { name: 'I concede' }).click()
    await expect(standings.getByRole('listitem').last()).toContainText('Conceded')
    await expect(tv.page.locator(':is(button, a, input):not([inert] *)')).toHaveCount(0)
    await expectAccessible(tv.page, 'the big screen')

    const id = page.url().split('/').at(-1)
    await Promise.all([guest.close(), tv.close()])
    await host.stop()
    expect(expectNoLeaks(frames, [], host.dataDir, id)).toBeGreaterThan(1)
  },
)

test(
  'the lobby calls the host, and takes a guest to the table when play begins',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const table = { game: 'global-resolution', players: 3, people: [0, 1, 2], lan: [1, 2] }
    const { link } = await openToLan(page, host, table)
    await expect(page.getByText('It is your move.')).toBeVisible()
    const [ann, ben] = [await newDevice(browser), await newDevice(browser)]
    const line = await cuttableLine(ben.page)
    for (const [name, guest] of Object.entries({ Ann: ann, Ben: ben })) {
      await join(guest.page, link, name)
      await guest.page.getByRole('button', { name: 'Take this seat' }).first().dblclick()
    }
    await expect(ann.player.primary).toBeVisible()
    await expect(ben.player.primary).toBeVisible()

    await page.getByRole('button', { name: 'Remove Ann' }).hover()
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount })
      await page.mouse.up({ clickCount })
    }
    await expect(ann.page.getByText('You are no longer at this table.')).toBeVisible()
    await ann.page.reload()
    await expect(ann.page.getByLabel('Join code')).toBeEmpty()
    await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(1)

    await line.whileCut(async () => {
      await page.getByRole('button', { name: 'Remove Ben' }).click()
      await page.getByText('Nobody has joined yet.').waitFor()
    })
    await expect(ben.page.getByText('You are no longer at this table.')).toBeVisible()
    await ben.page.getByLabel('Join code').fill(await page.locator('.code').textContent())
    await ben.page.getByRole('button', { name: 'Join' }).click()
    await expect(ben.page.getByText('Join the table first.')).toHaveCount(0)

    await page.getByRole('button', { name: 'Close the table' }).click()
    await expect(ben.page.getByRole('heading', { name: 'The host has closed the table' })).toBeVisible()
    await Promise.all([ann.close(), ben.close()])
  },
)
