import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { CRISES } from '../../../../src-main/games/global-resolution/content/crises.ts'
import { globalResolution } from '../../../../src-main/games/global-resolution/index.ts'
import { scenario } from '../scenario.ts'

const aCrisis = (type) => CRISES.find((card) => card.type === type).name

/** What comes of the same play for a holder, and then for a rival of the holder. */
function both(id, table, play) {
  return [
    [[id], []],
    [[], [id]],
  ].map((legacies) => play(scenario({ ...table, legacies })))
}

describe('a legacy bends a rule of Global Resolution for its holder alone', () => {
  it.each([
    ['foreign-service', 'war', 'diplomacy', {}, 13],
    ['hard-power', 'war', 'war', {}, 13],
    ['central-bank', 'economic', 'stimulus', { boost: 0 }, 8],
    ['public-works', 'living', 'fund', { boost: 0 }, 13],
    ['civil-service', 'crime', 'crackDown', {}, 6],
  ])('%s lifts a roll over %s to the best row', (id, type, answer, details, face) => {
    const [own, rivals] = both(id, { usa: { crises: [aCrisis(type)] } }, (game) =>
      game
        .rolls(face)
        .choose(answer, details)
        .events.find((event) => event.type === 'roll'),
    )
    expect(own.row).toBe(rivals.row + 1)
    expect([own.modifiers[0].reason, rivals.modifiers]).toEqual(['legacy', []])
  })

  it('civil-defence eases a Disaster, but not to nothing', () => {
    const cost = (...dice) =>
      both(
        'civil-defence',
        { flip: [aCrisis('disaster')] },
        (game) => game.rolls(...dice).state.players[0].crises[0].points,
      )
    expect([cost(5, 5), cost(1, 2)]).toEqual([
      [4, 10],
      [1, 3],
    ])
  })

  it('think-tank draws a sixth card', () => {
    expect(both('think-tank', { phase: 'opportunity' }, (game) => game.state.hands[0].length)).toEqual([6, 5])
  })

  it('mandate gives a fourth play in its turns', () => {
    const plays = (turn) =>
      both('mandate', { phase: 'end', turn: turn - 1 }, (game) => game.state.players[0].plays)
    expect([plays(5), plays(6)]).toEqual([
      [4, 3],
      [3, 3],
    ])
  })
})

it('gives a better start, and tells the table', () => {
  const dealt = (legacies) => {
    const events = []
    const setup = { sides: ['usa', 'eu'], rules: [], legacies }
    return { events, ...globalResolution.rules(setup).setup(SeededChance.from('legacies'), events) }
  }
  const [plain, { players, events }] = [dealt([[], []]), dealt([[], ['good-name', 'old-money']])]
  const { prestige, economy } = plain.players[1]
  expect(players).toEqual([
    plain.players[0],
    { ...plain.players[1], prestige: prestige + 25, economy: economy + 5 },
  ])
  expect(events[0]).toEqual({ type: 'legacy', seat: 1, id: 'good-name' })
})
