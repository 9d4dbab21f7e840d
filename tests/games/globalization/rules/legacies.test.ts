import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { sum } from '../../../../src-main/engine/lists.ts'
import { REGIONS } from '../../../../src-main/games/globalization/content/regions.ts'
import { globalization } from '../../../../src-main/games/globalization/index.ts'
import { namesIn, scenario, setupFor, times } from '../scenario.ts'

/** Of ranks 1 and 6: each draws its rank a turn and twice that by an IPO, and costs $5M a rank in expenses. */
const [small, large] = [1, 6].map((rank) => scenario({}).ruleset.companies.find((each) => each.rank === rank))
const purse = times(6, '$10M')

/** What comes of the same play for a holder, and then for a rival of the holder. */
function both(id, table, play) {
  return [
    [[id], []],
    [[], [id]],
  ].map((legacies) => play(scenario({ ...table, legacies })))
}
const owning = ({ name }, more = {}) => ({ players: [{ companies: [name], hand: purse, ...more }] })

describe('a legacy bends a rule of Globalization for its holder alone', () => {
  it('Foreign Service', () => {
    const table = { players: [{ offices: ['Europe'], hand: purse }] }
    expect(
      both('foreign-service', table, (game) => game.play('buildOffice', { region: 'China' }).cash()),
    ).toEqual([50, 40])
  })

  it('Central Bank', () => {
    expect(
      both('central-bank', owning(large, { debt: 20 }), (game) => game.rolls(6).endTurn().debt()),
    ).toEqual([20, 30])
  })

  it('Think Tank', () => {
    expect(both('think-tank', owning(large), (game) => game.beginTurn().last('drew').count)).toEqual([7, 6])
  })

  it('Civil Defence', () => {
    const table = { ...owning(large, { offices: ['China'] }), disasters: ['China'] }
    expect(both('civil-defence', table, (game) => game.beginTurn().last('drew').count)).toEqual([4, 3])
  })

  it('Popular Mandate, for a small company', () => {
    const drawn = (company) =>
      both(
        'mandate',
        owning(company),
        (game) => game.play('goPublic', { company: company.name }).last('drew').count,
      )
    expect([drawn(small), drawn(large)]).toEqual([
      [3, 2],
      [12, 12],
    ])
  })

  it('Public Works', () => {
    expect(
      both('public-works', owning(small), (game) =>
        game.play('buildFactory', { company: small.name }).cash(),
      ),
    ).toEqual([58, 50])
  })

  it('Hard Power', () => {
    const table = {
      players: [{ offices: [REGIONS[large.region]], hand: [...purse, 'Broker'] }],
      publicBy: { [large.name]: 1 },
    }
    expect(both('hard-power', table, (game) => game.play('broker', { company: large.name }).cash())).toEqual([
      48, 0,
    ])
  })

  it('Civil Service', () => {
    const paid = (game) => game.beginTurn().play('payExpenses').last('paidExpenses').payment.price
    expect(both('civil-service', owning(large), paid)).toEqual([25, 30])
  })
})

describe('a company’s card', () => {
  const cards = (id, table, viewer) =>
    both(id, table, (game) => {
      const presenter = globalization.present(game.setup)
      return presenter.board(game.view(viewer), { viewer, names: ['Ada', 'Sam'] }).companies
    })
  const ipos = (table, viewer) => cards('mandate', table, viewer).map((all) => all[small.id].ipo)

  it('gives the IPO that its owner would draw, or else the viewer', () => {
    for (const viewer of [0, 1, 'spectator'])
      expect(ipos(owning(small), viewer)).toEqual(['IPO 3 cards', 'IPO 2 cards'])
    expect(ipos(owning(large), 1)).toEqual(['IPO 2 cards', 'IPO 3 cards'])
    expect(ipos(owning(large), 'spectator')).toEqual(['IPO 2 cards', 'IPO 2 cards'])
  })

  it('gives the viewer’s own price for a takeover', () => {
    expect(
      cards('hard-power', { publicBy: { [large.name]: 1 } }, 0).map((all) => all[large.id].status),
    ).toEqual(['Taken public by Sam, and your Broker takes it for $12M', 'Taken public by Sam'])
  })
})

it('gives a better start, and tells the table', () => {
  const dealt = (legacies) => {
    const setup = { ...setupFor(2), legacies }
    const events = []
    const state = globalization.rules(setup).setup(SeededChance.from('legacies'), events)
    expect(globalization.brokenInvariant(setup, state)).toBeNull()
    return { state, events }
  }
  const plain = dealt([[], []]).state
  const waiting = 1 - plain.first
  const held = (ids) => dealt([[], []].with(waiting, ids))
  const { state, events } = held(['old-money', 'good-name', 'industrial-base'])
  const player = state.players[waiting]
  expect([sum(player.hand), player.offices.length, state.factories]).toEqual([15, 2, player.companies])
  expect(events.filter(({ type }) => type === 'legacy')).toHaveLength(3)
  expect(namesIn(held(['old-friends']).state.players[waiting].hand).sort()).toEqual(
    [...namesIn(plain.players[waiting].hand), 'Broker'].sort(),
  )
})
