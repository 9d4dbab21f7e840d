import { describe, expect, it } from 'vitest'
import { range, sum } from '../../../../src-main/engine/lists.ts'
import { chooseAction } from '../../../../src-main/games/global-resolution/bot/normal.ts'
import { NORMAL_WEIGHTS } from '../../../../src-main/games/global-resolution/bot/weights.ts'
import { playThrough } from '../playthrough.ts'
import { cards, playOf, scenario } from '../scenario.ts'

const eager = { die: () => 1, below: () => 0 }
const move = (game, weights = NORMAL_WEIGHTS) => chooseAction(game.view(game.actor), eager, weights)

describe('over whole games', () => {
  const games = range(60).map((seed) => playThrough(`normal ${seed}`, ['normal', 'normal']))
  const events = games.flatMap((game) => game.events)
  const perPlayer = (test) => events.filter(test).length / (2 * games.length)

  it('beats Random in at least 95% of two-player games, from either seat', () => {
    const won = range(60).filter((seed) => {
      const levels = seed % 2 ? ['random', 'normal'] : ['normal', 'random']
      return playThrough(`duel ${seed}`, levels).places[levels.indexOf('random')] === 1
    })
    expect(won.length).toBeGreaterThanOrEqual(57)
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

  it('follows the weights that it is given', () => {
    const game = scenario({ phase: 'growth' })
    expect(move(game, { ...NORMAL_WEIGHTS, defenceReserve: 30 }).trait).toBe('defence')
    expect(move(game, { ...NORMAL_WEIGHTS, socialReserve: 30 }).trait).toBe('social')
  })
})

describe('in a trade', () => {
  // The USA lacks ENV and the EU lacks DEF.
  const offering = (name, wants = 'environment') =>
    scenario({
      phase: 'trade',
      usa: { environment: 1, defence: 30, hand: ['National Security', 'Conservation Legislation'] },
      eu: { defence: 1, environment: 30, hand: ['Green Party', 'Top Secret Projects'] },
    }).choose('offer', { target: 1, cards: cards(name), wants })

  it('returns what the proposer needs for what it needs itself', () => {
    const game = offering('National Security')
    expect(move(game)).toEqual({ type: 'answer', cards: cards('Green Party') })
    expect(move(game.choose('answer', { cards: cards('Green Party') }))).toEqual({ type: 'confirm' })
  })

  it('declines a card that is no use to it', () => {
    expect(move(offering('Conservation Legislation'))).toEqual({ type: 'decline' })
  })

  it('withdraws from a bad answer', () => {
    const game = offering('Conservation Legislation').choose('answer', {
      cards: cards('Top Secret Projects'),
    })
    expect(move(game)).toEqual({ type: 'withdraw' })
  })
})
