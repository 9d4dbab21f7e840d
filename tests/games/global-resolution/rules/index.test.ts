import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { rules } from '../../../../src-main/games/global-resolution/rules/index.ts'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { layOut } from '../../../../src-main/games/global-resolution/rules/set-up.ts'
import { card, scenario, scores, someCards } from '../scenario.ts'

const SIX = { sides: ['usa', 'russia', 'china', 'eu', 'japan', 'india'], rules: [] }

describe('setting up', () => {
  const state = layOut(rulesetOf(SIX), SIX.sides, SeededChance.from('set-up'))

  it.each([
    [0, 'usa', 20, 20, 15, 5, 30, 0],
    [1, 'russia', 5, 15, 5, 5, 15, 1],
    [2, 'china', 10, 15, 5, 5, 15, 2],
    [3, 'eu', 20, 10, 10, 10, 20, 1],
    [4, 'japan', 10, 5, 15, 5, 20, 3],
    [5, 'india', 5, 10, 10, 10, 15, 3],
  ])(
    'gives seat %i to %s',
    (seat, nation, economy, defence, social, environment, prestige, disengagement) => {
      expect(state.players[seat]).toMatchObject({
        nation,
        economy,
        defence,
        social,
        environment,
        prestige,
        disengagement,
      })
      expect(rules(SIX).position(state, seat)).toBe(nation)
    },
  )

  it('ruling 4: deals nobody a card', () => {
    expect(state.hands.flat()).toEqual([])
    expect(state.developmentDeck.pile).toHaveLength(61)
    expect(state.crisisDeck.pile).toHaveLength(102)
  })

  it('names a nation that does not exist', () => {
    expect(() => rules({ sides: ['usa', 'mars'], rules: [] })).toThrow('no nation "mars"')
  })
})

describe('a turn', () => {
  it('runs its phases in order, and each phase in rank order', () => {
    const game = scenario({ phase: 'quirk' })
    const steps = [...game.begin().events, ...game.finishTurn().events]
      .filter(({ type }) => type !== 'respond' && type !== 'close')
      .map(({ type, seat }) => `${type} ${seat ?? ''}`.trim())
    const both = (...types) => types.flatMap((type) => [`${type} 0`, `${type} 1`])
    expect(steps).toEqual([
      ...both('roll', 'draw', 'grow', 'prestige', 'flip', 'discard'),
      'turn',
      ...both('roll', 'draw'),
    ])
  })

  it('draws five cards each', () => {
    const game = scenario({ phase: 'opportunity', draw: someCards(10) })
    expect([game.hand('usa'), game.hand('eu')]).toEqual([someCards(5), someCards(10).slice(5)])
  })

  it('pays each player their lowest trait in PP', () => {
    const game = scenario({ phase: 'prestige', usa: { environment: 4 }, eu: { defence: 7, social: 30 } })
    expect([game.lastChange('usa'), game.lastChange('eu')]).toEqual([{ prestige: 4 }, { prestige: 7 }])
  })

  it('gives back offers, plays and the flip for the next turn, without extras', () => {
    const game = scenario({ phase: 'end', usa: { offers: 0, plays: 5, flips: 0 } })
    expect(game.player()).toMatchObject({ offers: 3, plays: 3, flips: 1 })
  })
})

describe('ruling 1', () => {
  it('stops traits and PP at 0', () => {
    const game = scenario({ flip: ['Boomer Sinks'], usa: { defence: 0, social: 1, prestige: 4 } }).rolls(6, 6)
    expect(game.player()).toMatchObject({ defence: 0, social: 0, prestige: 0 })
    expect(game.lastChange()).toEqual(scores('SOC-1 PP-4'))
  })

  it('has no ceiling', () => {
    const game = scenario({ phase: 'growth', usa: { economy: 999 } }).choose('grow', { trait: 'economy' })
    expect(game.player().economy).toBe(1000)
  })
})

describe('ruling 5', () => {
  const discardAllBut = (deck, left) => deck.discards.push(...deck.pile.splice(0, deck.pile.length - left))

  it('reshuffles Developments only when a card is needed and there is none', () => {
    const game = scenario({ phase: 'opportunity' }).arrange((state) =>
      discardAllBut(state.developmentDeck, 5),
    )
    expect(game.begin().events.map(({ type }) => type)).toEqual(['draw', 'shuffle', 'draw'])
    expect(game.view('usa').developmentDeck).toEqual({ left: 51, discards: [] })
  })

  it('reshuffles Crises', () => {
    const game = scenario({ usa: { flips: 1 } }).arrange((state) => discardAllBut(state.crisisDeck, 0))
    expect(game.view('usa').crisisDeck).toEqual({ left: 101, discards: [] })
  })

  it('draws only what there is', () => {
    const game = scenario({ phase: 'opportunity', eu: { hand: someCards(59) } })
    expect([game.hand('usa').length, game.hand('eu').length]).toEqual([2, 59])
  })

  it('ruling 10: cannot draw back the card being played', () => {
    const others = someCards(61).filter((name) => name !== 'GI Bill')
    const game = scenario({ phase: 'policy', usa: { hand: ['GI Bill'] }, eu: { hand: others } }).play(
      'GI Bill',
    )
    expect(game.hand()).toEqual([])
    expect(game.state.developmentDeck.discards).toEqual([card('GI Bill')])
  })
})

describe('ruling 6', () => {
  const lastEnd = (nations) => scenario({ phase: 'end', turn: 20, ...nations })

  it('goes on after turn 19, and ends after turn 20', () => {
    const game = scenario({ phase: 'end', turn: 19 })
    expect([game.rules.round(game.state), game.rules.result(game.state)]).toEqual([20, null])
    game.finishTurn()
    expect([game.rules.round(game.state), game.rules.toAct(game.state)]).toEqual([20, null])
    expect(game.refusal('pass')).toBe('The game is over.')
    expect(game.choices).toEqual([])
  })

  it('takes the last losses, but asks for no discard or Disaster payment', () => {
    const game = lastEnd({ usa: { hand: someCards(6), crises: ['Tsunami Recovery', 'Tech Bubble'] } })
    expect(game.lastChange()).toEqual(scores('ECO-2 SOC-2 ENV-1 PP-3'))
    expect(game.hand()).toHaveLength(6)
    expect(game.rules.result(game.state)).toEqual({
      winners: [1],
      scores: [47, 50],
      places: [1, 0],
      playedOut: true,
    })
  })

  it('shares a tied win', () => {
    const game = lastEnd({ china: { prestige: 49 } })
    expect(game.rules.result(game.state)).toMatchObject({ winners: [0, 2], places: [0, 2, 0] })
    expect(game.logged('over')).toEqual([{ type: 'over', winners: [0, 2], scores: [50, 49, 50] }])
  })
})
