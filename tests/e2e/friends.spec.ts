import { setTimeout as delay } from 'node:timers/promises'
import { info } from '../../src-main/games/globalization/info.ts'
import { scenario, times } from '../games/globalization/scenario.ts'
import { expect, test } from './fixtures.ts'
import { join, newDevice, openToLan, takeSeat } from './lan.ts'
import { expectNoLeaks, recordFrames } from './leaks.ts'
import { Player } from './player.ts'
import { games } from './seeded.ts'

const names = ['Ann', 'Ben', 'Cat']
const variations = info.rules.filter(({ kind }) => kind === 'variation').map(({ id }) => id)

/** The device that is asked, or null once the game is over. Each is read until one shows the latest revision. */
async function whoIsAsked(players: Player[], answered = { revision: -1, isCurtain: false }) {
  const limit = AbortSignal.timeout(60_000)
  for (;;) {
    for (const player of players) {
      const asked = await player.page.evaluate(() => {
        if (document.querySelector('[aria-label="Scores"]')) return 'over'
        const panel = document.querySelector<HTMLElement>('[aria-label="Decision"]')
        const { decision, curtain } = panel?.dataset ?? {}
        const next = panel?.querySelector('h2')?.textContent
        return { revision: Number(decision ?? curtain), isCurtain: curtain !== undefined, next }
      })
      if (asked === 'over') return null
      // A bid beyond the bidder's means brings the curtain down on the same decision.
      const isRefused = asked.revision === answered.revision && asked.isCurtain && !answered.isCurtain
      if (asked.revision > answered.revision || isRefused) return { player, ...asked }
    }
    if (limit.aborted) throw new Error(`Nobody is asked after revision ${answered.revision}.`)
    await delay(20)
  }
}

for (const { game, name } of games) {
  for (const { how, most, tag, rules = [] } of [
    ...(game === 'globalization' ? [{ how: 'for twenty decisions', most: 20, tag: [] }] : []),
    { how: 'to its end', most: Infinity, tag: ['@full'] },
    ...(game === 'globalization'
      ? [{ how: 'with every variation', most: Infinity, tag: ['@full'], rules: variations }]
      : []),
  ]) {
    test(
      `two at a desktop, a phone, a bot and a spectator play ${name} ${how}`,
      { tag },
      async ({ page, host, browser }) => {
        test.setTimeout(30 * 60_000)
        const [guest, spectator] = [
          await newDevice(browser),
          await newDevice(browser, { width: 1280, height: 720 }),
        ]
        const frames = [page, guest.page, spectator.page].map(recordFrames)
        const { id, link } = await openToLan(page, host, {
          game,
          players: 4,
          people: [0, 1, 2],
          lan: [2],
          names,
          rules,
          seed: 'secret seed',
        })
        await join(guest.page, link, 'Cat')
        await takeSeat(guest.page)
        await join(spectator.page, link, 'Sam')
        await spectator.page.getByRole('link', { name: 'Watch' }).click()
        await expect(page.getByRole('region', { name: 'Guests' })).toContainText(
          /Cat\s*playing.*Sam\s*watching/,
        )
        await page.getByRole('link', { name: 'Go to the table' }).click()

        const players = [new Player(page), guest.player]
        let curtains = 0
        let asked = await whoIsAsked(players)
        for (let moves = 0; asked && moves < most; moves++) {
          const { player, isCurtain } = asked
          if (isCurtain) {
            const hand = player.page.getByRole('region', { name: 'Hand', exact: true })
            await expect(hand).toContainText('Hands are hidden')
            // The primary button holds off for a moment after each move, and the hand's own does not.
            const own = hand.getByRole('button', { name: `Open ${asked.next}’s hand` })
            await (curtains++ < 2 ? player.primary : own).click()
          }
          await player.answer(await player.decision())
          asked = await whoIsAsked(players, asked)
        }

        if (most === Infinity) {
          for (const each of [page, guest.page, spectator.page])
            await expect(each.getByRole('heading', { level: 1 })).toHaveText(/wins?$/)
        }
        expect(curtains).toBeGreaterThan(0)
        await Promise.all([guest.close(), spectator.close()])
        await host.stop()
        for (const [index, seats] of [[0, 1], [2], []].entries()) {
          expect(expectNoLeaks(frames[index], seats, host.dataDir, id)).toBeGreaterThan(15)
        }
      },
    )
  }
}

test(
  'a phone and two at a desktop pool their cash for relief',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const guest = await newDevice(browser)
    const players = Array(3).fill({ offices: ['China'], hand: times(4, '$10M') })
    const table = { rules: variations, players, disasters: ['China'], turn: 2 }
    const edit = (state) => Object.assign(state, scenario(table).state)
    const seating = { players: 3, people: [0, 1, 2], lan: [2], names }
    const { link } = await openToLan(page, host, {
      game: 'globalization',
      rules: variations,
      ...seating,
      edit,
    })
    await join(guest.page, link, 'Cat')
    await takeSeat(guest.page)
    await page.getByRole('link', { name: 'Go to the table' }).click()

    await guest.page.getByRole('radio', { name: /Relief/ }).check()
    await expect(guest.player.primary).toHaveText(/Pledge \$34M/)
    await guest.player.primary.click()
    const desktop = new Player(page)
    for (const standing of ['Cat pledged $34M', 'Ann pledged $33M']) {
      await expect(desktop.panel).toContainText(standing)
      await desktop.panel.getByRole('spinbutton').fill('33')
      await expect(desktop.primary).toHaveText(/Pledge \$33M/)
      await desktop.primary.click()
    }
    await expect(desktop.log).toContainText(
      'The Disaster in China is cleared, with $100M from Ann, Ben and Cat.',
    )
    await guest.close()
  },
)
