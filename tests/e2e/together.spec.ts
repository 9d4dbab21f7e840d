import { range } from '../../src-main/engine/lists.ts'
import { REGIONS } from '../../src-main/games/globalization/content/regions.ts'
import { seedSave } from '../support/seed-save.ts'
import { expect, test } from './fixtures.ts'
import { join, newDevice, openToLan, takeSeat } from './lan.ts'
import { Player } from './player.ts'

const names = ['Ann', 'Ben', 'Cat']
const everywhere = range(REGIONS.length)

/** Ann is at the desktop, and Ben on a phone. */
async function annAndBen({ page, host, browser }, table) {
  const ben = await newDevice(browser)
  const { link } = await openToLan(page, host, { players: 3, people: [0, 1], lan: [1], names, ...table })
  await join(ben.page, link, 'Ben')
  await takeSeat(ben.page)
  await page.goto(page.url().replace('/lobby/', '/table/'))
  return { ann: new Player(page), ben }
}

async function openWaysOut(page) {
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('menuitem', { name: 'Stop or concede' }).click()
}

test(
  'an offer is answered early, and the table agrees to stop',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const { ann, ben } = await annAndBen(
      { page, host, browser },
      { game: 'global-resolution', until: ({ decision, seat }) => decision.kind === 'offer' && seat === 0 },
    )
    await ben.player.panel.getByText('Make an offer').click()
    await ben.player.panel.getByRole('combobox', { name: 'To', exact: true }).selectOption({ index: 0 })
    await ben.player.primary.click()
    await expect(page.getByRole('list', { name: 'Who is ready' })).toHaveText(/You: waited for\s*Ben: ready/)

    await page.getByRole('button', { name: /^Ben offers you/ }).click()
    await expect(ann.panel).toContainText('An offer for you')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('button', { name: /^Take back: Decline/ })).toBeVisible()
    await ann.primary.click()
    await expect(ben.player.panel).toContainText('Ann declined your offer.')

    await openWaysOut(ben.page)
    await ben.page.getByRole('button', { name: 'Ask the table to stop' }).click()
    await expect(page.getByRole('group', { name: 'Stop early' })).toContainText('Ben would like to stop')
    await page.getByRole('button', { name: 'Agree' }).click()
    await expect(ben.page.getByText('Turn 1 of 1')).toBeVisible()
    for (const each of [page, ben.page]) {
      await openWaysOut(each)
      await each.getByRole('button', { name: 'I concede' }).click()
    }
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cat wins')
    await expect(page.getByText('Conceded, and so ranks last.')).toHaveCount(2)
    await ben.close()
  },
)

test(
  'a limit is set while another chooses, and bids by itself',
  { tag: '@full' },
  async ({ page, host, browser }) => {
    const { ann, ben } = await annAndBen(
      { page, host, browser },
      {
        game: 'globalization',
        players: 2,
        until: ({ decision, seat, round }) => decision.kind === 'choosing' && seat === 0 && round > 2,
        edit: ({ players }) =>
          players.forEach((player) => (player.offices = [...new Set([...player.offices, ...everywhere])])),
      },
    )
    const first = ben.page.getByRole('button', { name: /^Set a limit for/ }).first()
    const company = (await first.textContent()).replace('Set a limit for', '').trim()
    await first.click()
    await ben.page.keyboard.press('+')
    await expect(ben.player.primary).toHaveText(/^Bid up to/)
    await ben.player.primary.click()
    await expect(ben.page.getByRole('button', { name: /^Take back: Bid up to/ })).toBeVisible()

    await ann.panel.getByRole('radio', { name: company }).check()
    await ann.confirm()
    await page.keyboard.press('p')
    await expect(ben.player.panel).toContainText('you won')
    await ben.close()
  },
)

test(
  'a hand that is not asked says who is, and leaves no figure behind',
  { tag: '@full' },
  async ({ page, host }) => {
    const id = seedSave(host.dataDir, {
      game: 'globalization',
      people: [0, 1],
      names,
      until: ({ decision, seat }) => decision.kind === 'transactions' && seat === 0,
    })
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await page.goto(`${await host.start()}#/table/${id}`)
    const board = page.getByRole('region', { name: 'Board' })
    await page.getByText('Hands are hidden').waitFor()
    const inPublic = await board.textContent()
    await page.getByRole('button', { name: 'Open Ben’s hand' }).click()
    const { primary, panel } = new Player(page)
    await expect(panel).toContainText(/The move is with\s*Ann/)
    await expect(board).not.toHaveText(inPublic)

    await expect(primary).toHaveText('Hide my hand and pass to Ann')
    const firstFrame = await board.evaluate(
      (element) =>
        new Promise((resolve) => {
          const look = () => document.querySelector('[data-curtain]') && resolve(element.textContent)
          new MutationObserver(look).observe(document.body, { childList: true, subtree: true })
          document.querySelector<HTMLElement>('#primary').click()
        }),
    )
    expect(firstFrame).toBe(inPublic)
  },
)
