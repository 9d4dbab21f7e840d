import { expect, it } from 'vitest'
import { games } from '../../../src-main/games/index.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { Damaged } from '../../../src-main/saves/failures.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

const game = 'global-resolution'
const sides = games[0].info.sides.map(({ id }) => id)
const stylesOf = ({ seats }) => seats.map(({ style }) => style)

/** A person, and then a bot for each style asked for. */
function table(styles, more = {}) {
  const bots = styles.map((style, place) => ({ side: sides[place + 1], bot: 'normal', style }))
  return { game, seats: [{ side: sides[0], bot: null }, ...bots], ...more }
}

async function dealt({ connect, saves }, asked) {
  const { id } = await connect().ask('games.start', asked)
  return saves.slots.load(id).snapshot
}

it('leaves a bare level plain, in a request and in the defaults', async () => {
  const host = testHost()
  const defaults = await host.connect().ask('games.defaults', { game })
  expect(stylesOf(await dealt(host, defaults))).toEqual(Array(4).fill(undefined))
  expect(stylesOf(await dealt(host, table([null, 'hawk'])))).toEqual([undefined, undefined, 'hawk'])
})

it('draws lots by the seed, and repeats no style while another is unused', async () => {
  const host = testHost()
  const draw = async (seed) =>
    stylesOf(await dealt(host, table(['lot', 'lot', 'hawk', 'lot'], { seed }))).slice(1)
  const draws = await Promise.all(['a', 'b', 'c', 'd'].map(draw))
  for (const drawn of draws) expect(drawn.toSorted()).toEqual(['diplomat', 'green', 'hawk', 'industrialist'])
  expect(new Set(draws.map(String)).size).toBeGreaterThan(1)
  expect(await draw('a')).toEqual(draws[0])
  expect(stylesOf(await host.connect().ask('games.defaults', { game }))[1]).toBe('lot')
})

it('refuses the other game’s style, and a style for a person', async () => {
  const host = testHost()
  await expect(dealt(host, table(['raider']))).rejects.toThrow(
    'Global Resolution has no style "raider". Its styles: hawk, diplomat, industrialist, green.',
  )
  const asked = table(['hawk'])
  asked.seats[0].style = 'hawk'
  await expect(dealt(host, asked)).rejects.toThrow('Only a bot can have a style.')
})

it('takes a stored style that the game lacks for damage', () => {
  expect(() => partsOf(seedRecord({ game, styles: [undefined, 'raider'] }).snapshot)).toThrow(Damaged)
})

it('has a seat’s bot think in its style, and a hint in none', async () => {
  const asked = new Set()
  const noted = (task) => (question) => {
    asked.add(`${question.level} ${question.style}`)
    return nearbyThinkers[task](question)
  }
  const thinkers = { ...nearbyThinkers, think: noted('think'), advise: noted('advise') }
  const page = await testHost({ thinkers }).seeded({
    game,
    styles: [undefined, 'green'],
  })
  await page.playOn(() => page.stored.round > 1)
  await page.ask('table.hint', { revision: page.update.revision })
  expect(asked).toEqual(new Set(['normal green', 'hard undefined']))
})

it('keeps styles in a rematch, and with the bot that gives up its seat to play on', async () => {
  const { seeded, saves } = testHost()
  const page = await seeded({
    game: 'globalization',
    players: 3,
    styles: [undefined, 'raider', 'builder'],
    until: 'end',
  })
  const { id } = page.update
  const again = await page.ask('table.rematch')
  expect(stylesOf(saves.slots.load(again.id).snapshot)).toEqual([undefined, 'raider', 'builder'])
  await page.ask('replay.open', { id })
  const fork = await page.ask('replay.playOn', { frame: 3, viewer: 1 })
  expect(stylesOf(saves.slots.load(fork.id).snapshot)).toEqual(['raider', undefined, 'builder'])
})

it('gives a campaign’s bot one style in each game, and deals it with that', async () => {
  const { connect, saves } = testHost()
  const page = connect()
  const { id } = await page.ask('campaigns.start', {
    name: 'Tour',
    players: [
      { name: 'Ada', bot: null },
      { name: 'Bo', bot: 'easy', styles: { globalization: 'raider', [game]: 'lot' } },
      { name: 'Cy', bot: 'easy' },
    ],
    legs: [{ game: 'globalization' }, { game }],
  })
  const [, bo, cy] = saves.campaigns.load(id).players
  expect(['hawk', 'diplomat', 'industrialist', 'green']).toContain(bo.styles[game])
  expect(cy.styles).toBeUndefined()
  const first = await page.ask('campaigns.play', { id })
  expect(stylesOf(saves.slots.load(first.id).snapshot)).toEqual([undefined, 'raider', undefined])
})
