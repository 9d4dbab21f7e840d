import { describe, expect, it } from 'vitest'
import { range, sum } from '../../../../src-main/engine/lists.ts'
import { chooseAction } from '../../../../src-main/games/global-resolution/bot/choose.ts'
import { NORMAL } from '../../../../src-main/games/global-resolution/bot/normal.ts'
import { withRuleset } from '../../../../src-main/games/global-resolution/model/view.ts'
import { playThrough, winShare } from '../playthrough.ts'
import { playOf, scenario } from '../scenario.ts'

const eager = { die: () => 1, below: () => 0 }
const move = (game, judgement = NORMAL) =>
  chooseAction(withRuleset(game.ruleset, game.view(game.actor)), eager, judgement)

describe('over whole games', () => {
  const games = range(60).map((seed) => playThrough(`normal ${seed}`, ['normal', 'normal']))
  const events = games.flatMap((game) => game.events)
  const perPlayer = (test) => events.filter(test).length / (2 * games.length)

  it('beats Random in at least 95% of two-player games, from either seat', () => {
    expect(winShare('normal', 'random', 60)).toBeGreaterThanOrEqual(0.95)
  })

  it('averages at least 500 PP against itself', () => {
    expect(sum(games.flatMap(({ scores }) => scores)) / (2 * games.length)).toBeGreaterThanOrEqual(500)
  })

  it.each(['handOff', 'aid', 'research', 'pressure'])('answers crises with %s', (type) => {
    expect(perPlayer((event) => event.action?.type === type)).toBeGreaterThan(0.2)
  })

  it('converts and trades, but makes an offer in at most one turn of five', () => {
    expect(perPlayer(({ type }) => type === 'convert')).toBeGreaterThan(1)
    expect(perPlayer(({ type }) => type === 'trade')).toBeGreaterThan(0.2)
    expect(perPlayer(({ type }) => type === 'offer')).toBeLessThanOrEqual(4)
  })
})

describe('at one decision', () => {
  it('grows its weakest trait', () => {
    expect(move(scenario({ phase: 'growth', usa: { defence: 2 } }))).toEqual({
      type: 'grow',
      trait: 'defence',
    })
  })

  it('hands a war to the leader', () => {
    const usa = { social: 4, defence: 4, crises: ['Anarchy: Liberia'] }
    const game = scenario({ usa, japan: { prestige: 200 }, india: {} })
    expect(move(game)).toEqual({ type: 'handOff', target: game.seat('japan') })
  })

  it('makes its gifts to the rival who is behind', () => {
    const game = scenario({
      phase: 'policy',
      usa: { hand: ['Trade Agreement'] },
      eu: { prestige: 200 },
      india: {},
    })
    expect(move(game)).toEqual({ type: 'play', ...playOf('Trade Agreement', { target: game.seat('india') }) })
  })

  it('pays off a Disaster', () => {
    const game = scenario({ phase: 'end', usa: { economy: 15, crises: ['Tsunami Recovery'] } })
    expect(move(game)).toEqual({ type: 'recover', amount: 3 })
  })

  it('turns ECO into PP in the last turn', () => {
    expect(move(scenario({ turn: 20, globals: ['Famine Relief'] }))).toEqual({ type: 'aid', amount: 4 })
  })

  it.each(['defence', 'social'])('follows a judgement that values only %s', (trait) => {
    const judgement = { ...NORMAL, worth: (_, stats) => stats[trait] }
    expect(move(scenario({ phase: 'growth' }), judgement).trait).toBe(trait)
  })
})
