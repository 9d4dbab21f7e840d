import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { range, sum } from '../../../../src-main/engine/lists.ts'
import { rules } from '../../../../src-main/games/globalization/rules/index.ts'
import { census, fullCensus } from '../census.ts'
import { company, named, namesIn, region, setupFor, times } from '../scenario.ts'

/** Sets up a game whose Companies deck is shuffled into an order that starts with these. */
function dealing(players, top, optionalRules = []) {
  const wanted = [...new Set([...top.map(company), ...range(36)])]
  const deck = range(36)
  let assetSwaps = 94
  const below = (count) => {
    if (assetSwaps-- > 0 || count > 36) return 0
    const other = deck.indexOf(wanted[count - 1])
    deck[other] = deck[count - 1]
    deck.pop()
    return other
  }
  const game = rules({ ...setupFor(players), rules: optionalRules })
  const events = []
  return { game, events, state: game.setup({ die: () => 1, below }, events) }
}

describe('setting up', () => {
  it.each([2, 3, 4])('lays out all 110 Asset cards and 36 companies for %i', (players) => {
    const events = []
    const state = rules(setupFor(players)).setup(SeededChance.from('set-up'), events)
    expect(census(state)).toEqual(fullCensus)
    expect(sum(Object.values(fullCensus.assets))).toBe(110)
    expect(namesIn(state.bank)).toEqual([...times(5, '$1M'), ...times(5, '$5M'), ...times(5, '$10M')])
    expect(events.filter(({ reason }) => reason === 'deal').map(({ count }) => count)).toEqual(
      times(players, 10),
    )
  })

  it('gives Loco Motors an office in North America and the Western Market', () => {
    const { state } = dealing(2, ['Loco Motors', 'Agrivation'])
    expect(state.players).toMatchObject([
      { companies: [company('Loco Motors')], offices: [region('North America')], market: 0, debt: 0 },
      { companies: [company('Agrivation')], offices: [region('Africa')], market: 1, debt: 0 },
    ])
  })

  it('under level-start adds cards for each rank below the dearest company dealt', () => {
    const top = ['Loco Motors', 'Raj to Riches', 'Agrivation', 'Hammond Swiss Bank']
    const extra = (rules) =>
      dealing(4, top, rules)
        .events.filter(({ reason }) => reason === 'level')
        .map(({ seat, count }) => [seat, count])
    expect(extra([])).toEqual([])
    expect(extra(['level-start'])).toEqual([
      [0, 6],
      [1, 6],
      [3, 2],
    ])
  })

  it('deals the largest handicap to a full table, though the deck cannot meet it', () => {
    const events = []
    const state = rules(setupFor(4)).setup(SeededChance.from('set-up'), events, { handicaps: [3, 3, 3, 3] })
    expect(events.filter(({ reason }) => reason === 'handicap').map(({ count }) => count)).toEqual(
      times(4, 18),
    )
    expect(census(state)).toEqual(fullCensus)
  })

  it('puts a $10M company under the deck and draws again', () => {
    const { state, events } = dealing(2, ["G'Day Media", 'Ghana Be Bright', 'Ra Energy', 'Agrivation'])
    expect(named(state.players[0].companies)).toEqual(['Ra Energy'])
    expect(named(state.seenCompanies)).toEqual(["G'Day Media", 'Ghana Be Bright'])
    expect(events[0].skipped).toEqual(state.seenCompanies)
  })

  it.each([
    [['Loco Motors', 'Raj to Riches', 'Agrivation', 'Hammond Swiss Bank'], 0],
    [['Agrivation', 'Raj to Riches', 'Loco Motors', 'Hammond Swiss Bank'], 2],
    [['Ra Energy', 'The Great Bank of China'], 1],
    [['Babyloans', 'Ural Set Savings'], 1],
  ])('starts with the cheapest company, then by the alphabet without "The": %j', (top, first) => {
    const { game, state } = dealing(top.length, top)
    expect([game.toAct(state), game.round(state)]).toEqual([first, 1])
  })

  it('counts places in the turn order clockwise from the first player', () => {
    const { game, state } = dealing(4, ['Agrivation', 'Raj to Riches', 'Loco Motors', 'Hammond Swiss Bank'])
    expect(range(4).map((seat) => game.position(state, seat))).toEqual([3, 4, 1, 2])
  })
})
