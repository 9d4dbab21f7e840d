import { describe, expect, it } from 'vitest'
import { holdingsOf, netWorth } from '../../../../../src-main/games/globalization/model/net-worth.ts'
import { present } from '../../../../../src-main/games/globalization/present/index.ts'
import {
  knockOutlook,
  worthRange,
} from '../../../../../src-main/games/globalization/present/threats/knock.ts'
import { beginTurn } from '../../../../../src-main/games/globalization/rules/flow.ts'
import { rulesetOf } from '../../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { playOut } from '../../play-out.ts'
import { CHINA, scenario, times } from '../../scenario.ts'
import { everyRule, magnate, names, setupFor } from '../positions.ts'

const outlookOf = (rival, table = {}) => {
  const game = scenario({ players: [{}, rival], ...table })
  return knockOutlook(game.ruleset, game.view(0), 1)
}

it('runs from the poorest hand that a rival could hold to the richest', () => {
  // Three cards are at worst no cash, and at best $50M and two of $10M.
  const game = scenario({ players: [{}, { companies: ['Babyloans'], hand: times(3, '$1M') }] })
  const shown = game.netWorth(1) - 3
  expect(worthRange(game.ruleset, game.view(0), 1)).toMatchObject({ low: shown, high: shown + 70 })
})

it('allows $100M for each card that could match a combination, until it is seen to be spent', () => {
  const rival = { companies: ['Loco Motors', 'Kung Pow Cotton', 'Raj to Riches'], hand: ['$1M'] }
  const high = (discard) => {
    const game = scenario({ players: [{}, rival], discard })
    return worthRange(game.ruleset, game.view(0), 1).high
  }
  // 90 in companies, 30 in offices and 200 in combinations.
  expect([high([]), high(['Trade Secret'])]).toEqual([420, 370])
})

it.each([
  ['no', { companies: CHINA }, {}],
  ['possible', { companies: magnate.owns }, {}],
  ['no', { companies: magnate.owns, debt: 150 }, { rules: ['long-game'] }],
])('says %s of a knock (%#)', (verdict, rival, table) => {
  expect(outlookOf(rival, table).verdict).toBe(verdict)
})

it('is sure of a rich rival whose expenses are paid, and foresees no knock in a final round', () => {
  const rival = { companies: magnate.owns }
  expect(outlookOf(rival, { turn: 1 }).verdict).toBe('sure')
  expect(outlookOf(rival, { knocker: 0 })).toBeNull()
  expect(outlookOf(rival, { round: 29, first: 1 })).toBeNull()
})

describe.each([
  ['as printed', []],
  ['under every rule', everyRule],
])('over seeded games %s', (_name, rules) => {
  const setup = setupFor(3, rules)
  const ruleset = rulesetOf(setup)
  const presenter = present(setup)
  const worth = (state, seat) => netWorth(ruleset, holdingsOf(state, seat, state.players[seat].hand))
  const watch = (see) => playOut(times(3, 'normal'), 'threats', see, rules)

  it('the ranges hold the truth, and nobody can knock unforeseen', () => {
    const verdicts = new Set()
    watch((game, state, chance) => {
      const view = game.view(state, 'spectator')
      for (const seat of state.players.keys()) {
        const { low, high } = worthRange(ruleset, view, seat)
        expect(Math.min(high, Math.max(low, worth(state, seat)))).toBe(worth(state, seat))

        const outlook = knockOutlook(ruleset, view, seat)
        if (!outlook || state.stage.name !== 'transactions') continue
        const next = game.clone(state)
        if (seat !== state.turn.seat) beginTurn({ ruleset, state: next, chance, log: null }, seat)
        while (next.stage.name !== 'transactions') game.apply(next, game.candidates(next)[0], chance, null)
        expect(worth(next, seat)).toBeGreaterThanOrEqual(outlook.range.low)
        expect(worth(next, seat)).toBeLessThanOrEqual(outlook.range.high)
        const canKnock = game.refusal(next, { type: 'knock' }) === null
        expect(outlook.verdict).not.toBe(canKnock ? 'no' : next.players[seat].debt > 0 ? null : 'sure')
        verdicts.add(outlook.verdict)
      }
    })
    expect([...verdicts]).toEqual(expect.arrayContaining(['no', 'possible']))
  })

  it('dealing every hand again changes nothing that is shown of a rival', () => {
    let step = 0
    const ofRivals = (game, state) => {
      const viewer = game.toAct(state)
      const [view, audience] = [game.view(state, viewer), { viewer, names }]
      const rivals = (lines = []) => lines.filter(({ seat }) => seat !== viewer)
      const { stakes, options } = presenter.prompt(view, audience)
      const cards = rivals(presenter.board(view, audience).players)
      const dossiers = cards.map(({ seat }) => presenter.dossier(seat, { view, rounds: [] }, audience))
      return [cards, dossiers, rivals(stakes?.rows), options.flatMap(({ column }) => rivals(column))]
    }
    watch((game, state, chance) => {
      if (step++ % 3 > 0) return
      expect(ofRivals(game, game.imagine(game.view(state, 'spectator'), chance))).toEqual(
        ofRivals(game, state),
      )
    })
  })
})
