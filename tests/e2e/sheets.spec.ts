import { crowdedWorld } from './crowds.ts'
import { expect, test } from './fixtures.ts'
import { join, newDevice, openToLan, takeSeat } from './lan.ts'
import { expectNoLeaks, recordFrames } from './leaks.ts'
import { expectAccessible } from './looking.ts'
import { Player } from './player.ts'
import { atKind, atWar, growing, openSeeded } from './seeded.ts'

const full = { tag: '@full' }
const planned = (player) => player.panel.locator('.item .name')

test('an agenda is drafted by click, drag and key, and then played', full, async ({ page, host }) => {
  const player = await openSeeded(page, host, {
    game: 'global-resolution',
    until: atKind('offer'),
    sheets: true,
  })
  const hand = page.getByRole('region', { name: 'Hand', exact: true })
  await expect(page.locator('#caution')).toContainText('card plays are still unused')

  await hand.locator('[aria-keyshortcuts="1"]').click()
  await expect(planned(player)).toHaveCount(1)
  await page.keyboard.press('2')
  await expect(planned(player)).toHaveCount(2)
  const [first, second] = await planned(player).allInnerTexts()

  await hand.getByRole('listitem').nth(1).dragTo(hand.getByRole('listitem').nth(0))
  await expect(planned(player)).toHaveText([second, first])
  await player.panel.getByRole('button', { name: `Play ${first} earlier` }).press('Space')
  await expect(planned(player)).toHaveText([first, second])
  await expectAccessible(page, 'the agenda')

  await player.confirm()
  await expect(player.spoken).toContainText(`You play ${first}`)
})

test(
  'a desk of 23 cards keeps its totals and button in view, and shows how its dice fell',
  full,
  async ({ page, host }) => {
    await page.setViewportSize({ width: 390, height: 844 })
    const player = await openSeeded(page, host, { ...crowdedWorld, sheets: true })
    expect(await player.confirm()).toMatchObject({ kind: 'desk', showsPrimary: true, overflowsPage: false })
    await page.getByRole('button', { name: 'Hint' }).click()
    await expect(player.primary).toBeFocused()
    expect(await player.panel.locator('.case').count()).toBeGreaterThanOrEqual(23)

    await player.panel.locator('.case').last().scrollIntoViewIfNeeded()
    await expect(page.getByRole('region', { name: 'Totals' })).toBeInViewport({ ratio: 1 })
    await expectAccessible(page, 'the desk')
    await player.confirm()
    await expect(page.getByRole('region', { name: 'How the dice fell' })).toBeVisible()
  },
)

test('two at one device lift the curtain for each sheet', full, async ({ page, host }) => {
  const player = await openSeeded(page, host, {
    ...growing,
    people: [0, 1],
    names: ['Ann', 'Ben'],
    sheets: true,
  })
  for (const name of ['Ann', 'Ben']) {
    await expect(player.primary).toHaveText(`I am ${name}: show my hand`)
    await expect(page.getByRole('region', { name: 'Totals' })).toBeHidden()
    await player.primary.click()
    await expect(player.panel).toContainText(`${name}’s move`)
    await player.primary.click()
  }
  await expect(player.primary).toHaveText('I am Ann: show my hand')
})

test(
  'a guest plans while the host moves, and the plan outlasts a reload, stays private and is played',
  full,
  async ({ page, host, browser }) => {
    const guest = await newDevice(browser)
    const frames = recordFrames(page)
    const { id, link } = await openToLan(page, host, {
      ...growing,
      people: [0, 1],
      lan: [1],
      names: ['Ann', 'Cat'],
      seed: 'secret seed',
    })
    await join(guest.page, link, 'Cat')
    await takeSeat(guest.page)
    await page.getByRole('link', { name: 'Go to the table' }).click()
    const owner = new Player(page)
    await owner.decision()

    await expect(guest.player.panel).toContainText('Waiting for Ann')
    await guest.page.locator('[aria-keyshortcuts="1"]').click()
    const card = await planned(guest.player).innerText()
    await guest.page.getByRole('button', { name: 'Ready: play this at my turn' }).click()
    await expect(guest.player.primary).toHaveText('Ready. Waiting…')
    await guest.page.reload()
    await expect(guest.player.panel).toContainText('Planned.')
    await expect(planned(guest.player)).toHaveText([card])
    await expect(planned(owner)).toHaveCount(0)

    await owner.primary.click()
    await expect(owner.spoken).toContainText(`Cat plays ${card}`)
    await expect(guest.player.spoken).toContainText(`You play ${card}`)
    await guest.close()
    await host.stop()
    expect(expectNoLeaks(frames, [0], host.dataDir, id)).toBeGreaterThan(1)
  },
)

test(
  'asked singly, P passes in Trade, and a click in the hand replaces the suggested card',
  full,
  async ({ page, host }) => {
    const player = await openSeeded(page, host, { ...atWar, until: atKind('offer') })
    const { id } = await player.decision()
    await page.keyboard.press('2')
    const hand = page.getByRole('region', { name: 'Hand', exact: true })
    await hand.getByRole('button', { pressed: false }).first().click()
    await expect(hand.getByRole('button', { pressed: true })).toHaveCount(1)

    await page.keyboard.press('p')
    expect((await player.decision(id)).kind).not.toBe('offer')
  },
)
