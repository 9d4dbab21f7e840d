import { seedCampaign } from '../support/seed-campaign.ts'
import { expect, test } from './fixtures.ts'
import { join, newDevice, openLobby, openToLan, takeSeat } from './lan.ts'
import { expectAccessible } from './looking.ts'
import { Player } from './player.ts'
import { atKind, decisionKinds, openSeeded } from './seeded.ts'

/** The guest has the only person's seat, and is asked. */
const guestAt = (game: string, kind: string) => ({ game, players: 4, lan: [0], until: atKind(kind) })

/** The owner is asked, and the guest will be next. */
const guestIsNext = {
  game: 'global-resolution',
  people: [0, 1],
  lan: [1],
  names: ['Ann', 'Cat'],
  until: ({ seat, decision }) => seat === 0 && decision.kind === 'convert',
}

/** Puts a page in the background. Gives the way to count its chimes, each of which has two notes. */
async function lookAway(page) {
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    globalThis.notes = 0
    OscillatorNode.prototype.start = () => globalThis.notes++
    OscillatorNode.prototype.stop = () => {}
  })
  return () => page.evaluate(() => globalThis.notes / 2)
}

async function goToLobby(page) {
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('menuitem', { name: 'Lobby' }).click()
}

/** Runs in the page, and gives it a way to lose its connection. */
function allowCuts() {
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args)
      globalThis.cut = () => this.close()
    }
  }
}

test('a newcomer hosts from the New game screen, and a friend joins by the code', async ({
  page,
  host,
  browser,
}) => {
  await page.goto(await host.start())
  await page.getByRole('button', { name: 'Globalization', exact: true }).click()
  await page.getByRole('group', { name: 'Player 2' }).getByLabel('Played by').selectOption('lan')
  await page.getByRole('button', { name: 'Start' }).click()
  await page.getByRole('button', { name: 'Open to the LAN' }).click()
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  const link = new URL(
    await page
      .getByRole('region', { name: 'Invitation' })
      .getByText(/^http:/)
      .textContent(),
  )

  const guest = await newDevice(browser)
  await guest.page.goto(link.origin)
  await guest.page.getByLabel('Your name').fill('<b>Cat</b>')
  await guest.page.getByLabel('Join code').fill('WRONG1')
  await guest.page.keyboard.press('Enter')
  await expect(guest.page.getByText('That is not the join code.')).toBeVisible()
  await expectAccessible(guest.page, 'Join')
  await guest.page.getByLabel('Join code').fill(link.searchParams.get('code').toLowerCase())
  await guest.page.keyboard.press('Enter')
  await expect(guest.page.getByRole('region', { name: 'Seats' })).toBeVisible()
  await expectAccessible(guest.page, 'the guest’s lobby')
  await guest.page.getByRole('button', { name: 'Take this seat' }).click()
  await expect(page.getByRole('group', { name: '<b>Cat</b>' })).toContainText('Here')
  await expectAccessible(page, 'the host’s lobby')
  await page.getByRole('button', { name: 'Start the game' }).click()
  await guest.player.primary.waitFor()
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('menuitem', { name: 'Play on the LAN' }).click()

  await guest.page.goto(`${link.origin}/#/saves`)
  await expect(guest.page.getByRole('region', { name: 'Seats' })).toBeVisible()

  await page.getByRole('button', { name: 'Remove <b>Cat</b>' }).click()
  await expect(guest.page.getByRole('heading', { name: 'Join the table' })).toBeVisible()
  await expect(guest.page.getByText('You are no longer at this table.')).toBeVisible()
  await expect(guest.page.getByLabel('Join code')).toBeEmpty()
  await page.getByRole('button', { name: 'Close the table' }).click()
  await expect(guest.page.getByRole('heading', { name: 'The host has closed the table' })).toBeVisible()
  await guest.close()
})

test(
  'a guest is called to their move, and the host stands in for them while they are away',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const guest = await newDevice(browser)
    const { link } = await openToLan(page, host, guestIsNext)
    await join(guest.page, link, 'Cat')
    await takeSeat(guest.page)
    await expect(guest.page).not.toHaveTitle(/Your move/)
    const chimes = await lookAway(guest.page)
    await page.getByRole('link', { name: 'Go to the table' }).click()
    const owner = new Player(page)
    await owner.primary.click()
    await expect(guest.page).toHaveTitle(/Your move/)
    await expect.poll(chimes).toBe(1)

    await guest.close()
    await expect(owner.panel).toContainText('Away')
    await owner.primary.click()
    await page.getByRole('group', { name: 'Cat' }).getByRole('button', { name: 'Give to the AI' }).click()
    await page.getByRole('link', { name: 'Go to the table' }).click()
    expect(await owner.decision()).toMatchObject({ kind: 'desk' })
  },
)

test(
  'a guest in the lobby is called to their move, and can give up the seat',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const guest = await newDevice(browser)
    const { link } = await openToLan(page, host, guestIsNext)
    await join(guest.page, link, 'Cat')
    await takeSeat(guest.page)
    await goToLobby(guest.page)
    const chimes = await lookAway(guest.page)
    await expect(guest.page).not.toHaveTitle(/Your move/)
    await page.getByRole('link', { name: 'Go to the table' }).click()
    await new Player(page).primary.click()
    await expect(guest.page.getByText('It is your move.')).toBeVisible()
    await expect(guest.page).toHaveTitle(/Your move/)
    expect(await chimes()).toBe(1)

    await guest.page.getByRole('button', { name: 'Give up this seat' }).click()
    await expect(guest.page.getByRole('button', { name: 'Take this seat' })).toBeVisible()
    await expect(guest.page).not.toHaveTitle(/Your move/)
    await expect(new Player(page).spoken).toContainText('Cat gave up')
    await guest.close()
  },
)

test(
  'a guest is called when a rematch opens on their move',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const guest = await newDevice(browser)
    const { link } = await openToLan(page, host, {
      game: 'global-resolution',
      people: [0, 1],
      lan: [0],
      until: 'end',
    })
    await join(guest.page, link, 'Cat')
    await guest.page.getByRole('button', { name: 'Take this seat' }).click()
    await guest.page.getByRole('link', { name: 'See the result' }).click()
    await guest.page.getByRole('heading', { name: /wins?$/ }).waitFor()
    const chimes = await lookAway(guest.page)
    await page.goto(page.url().replace(/lobby\/(\w+)/, 'table/$1/result'))
    await page.getByRole('button', { name: 'Rematch' }).click()
    await expect(guest.player.panel).toHaveAttribute('data-decision')
    await expect(guest.page).toHaveTitle(/Your move/)
    expect(await chimes()).toBe(1)
    await guest.close()
  },
)

test(
  'a guest who comes between the games of a campaign is called to pick, then shown to the next game',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const id = seedCampaign(host.dataDir, { games: ['globalization', 'global-resolution'], played: 1 })
    const link = await openLobby(page, host, id)
    const guest = await newDevice(browser)
    await join(guest.page, link, 'Cat')
    const seat = page.getByRole('group', { name: 'Ada' })
    await seat.getByLabel('Played by').selectOption({ label: 'Cat' })
    await seat.getByRole('button', { name: 'Move seat' }).click()
    await expect(guest.page).toHaveTitle(/Your move/)
    await expect(seat.getByRole('button', { name: 'Give to the AI' })).toBeHidden()

    await guest.page.reload()
    await guest.page.getByRole('button', { name: /^Pick / }).click()
    await expect(guest.page.getByText('The host will start game 2.')).toBeVisible()
    await expect(guest.page).not.toHaveTitle(/Your move/)
    await page.getByRole('link', { name: 'Go to the campaign' }).click()
    await page.getByRole('button', { name: 'Play game 2' }).click()
    await expect(guest.player.panel).toHaveAttribute('data-decision')
    await guest.close()
  },
)

for (const [game, kinds] of Object.entries(decisionKinds)) {
  for (const { which, tried, tag } of [
    ...(game === 'globalization' ? [{ which: 'a bid', tried: ['bidding'], tag: [] }] : []),
    { which: 'every kind of decision', tried: kinds, tag: ['@full'] },
  ]) {
    test(
      `a guest comes back to ${which} in ${game} after a cut, a reload and a restart`,
      { tag },
      async ({ page, host, browser }) => {
        test.slow()
        const guest = await newDevice(browser)
        await guest.page.addInitScript(allowCuts)
        await guest.page.addInitScript(() => localStorage.setItem('settings', '{"oneQuestionAtATime":true}'))
        const lost = guest.page.getByText('Connection lost')
        for (const kind of tried) {
          const { link } = await openToLan(page, host, guestAt(game, kind))
          if (kind === tried[0]) await join(guest.page, link, 'Cat')
          await takeSeat(guest.page)
          const { id } = await guest.player.decision()
          for (const mishap of [() => guest.page.evaluate(() => globalThis.cut()), () => host.kill()]) {
            await Promise.all([lost.waitFor(), mishap()])
            await host.start('--lan')
            await expect(lost).toBeHidden()
            expect(await guest.player.decision()).toMatchObject({ id, kind })
          }
          await guest.player.primary.click()
          await expect(guest.player.panel).not.toHaveAttribute('data-decision', id)
          const next = await guest.player.decision(id)
          await guest.page.reload()
          expect((await guest.player.decision())?.id).toBe(next?.id)
        }
        await guest.close()
      },
    )
  }
}

test('a page left open across an upgrade reloads itself', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, { game: 'globalization' })
  await page.route(
    '**/index.html',
    (route) => route.fulfill({ body: '<script src="assets/newer.js"></script>' }),
    { times: 1 },
  )
  await Promise.all([page.waitForEvent('load'), host.restart()])
  await expect(player.primary).toBeVisible()
})

test('people at one desktop see no hand until they lift the curtain', async ({ page, host }) => {
  const player = await openSeeded(page, host, {
    game: 'globalization',
    people: [0, 1],
    names: ['Ann', 'Ben'],
    until: ({ seat, decision }) => seat === 1 && decision.kind === 'transactions',
  })
  const hand = page.getByRole('region', { name: 'Hand', exact: true })
  await expect(player.panel).toContainText('Ben')
  await expect(hand).toContainText('Hands are hidden')
  await expectAccessible(page, 'the curtain')
  await page.getByRole('button', { name: 'I am Ben: show my hand' }).click()
  await expect(hand).toContainText(/\$\d+M/)
  await expect(page.getByRole('region', { name: 'For Ben only' })).toContainText(/You dr[ae]w/)
  await page.reload()
  await expect(hand).toContainText('Hands are hidden')
})
