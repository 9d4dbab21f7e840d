import { afterEach, describe, expect, it, vi } from 'vitest'
import { gainOver, Rollouts } from '../../src-main/ai/rollouts.ts'
import { search } from '../../src-main/ai/search.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { range } from '../../src-main/engine/lists.ts'

/**
 * A game of one move and then one more round. The move adds its `edge` to the chance of winning, and
 * throws its `dice` to add or take 0.3 each. A hidden card and the second round's die add luck of their own.
 */
function toy(moves, work = 2000) {
  const applied = []
  const game = {
    imagine: (_, chance) => ({ round: 1, card: chance.below(100), rolls: [], value: 0.5 }),
    clone: structuredClone,
    view: () => null,
    toAct: () => 0,
    round: ({ round }) => round,
    result: () => null,
    apply(state, { type, edge = 0, dice = 0 }, chance) {
      const rolls = range(type === 'next' ? 1 : dice).map(() => chance.die(1000))
      for (const roll of rolls) state.value += type === 'next' ? roll / 5000 : roll > 500 ? 0.3 : -0.3
      state.value += edge
      state.round++
      applied.push({ type, card: state.card, rolls })
    },
  }
  const strategist = {
    plan: () => ({ moves, work }),
    choose: () => ({ type: 'next' }),
    settled: (_, { round }) => round > 2,
    evaluate: ({ value, card }) => [value + card / 500],
  }
  const think = (seed, budget = { effort: 1 }) =>
    search(game, strategist, null, SeededChance.from(seed), budget).type
  return { game, strategist, applied, think }
}

const fitted = { type: 'fitted' }
const overruled = (challenger, work) =>
  range(100).filter((seed) => toy([fitted, challenger], work).think(`${seed}`) !== 'fitted').length

afterEach(() => vi.restoreAllMocks())

describe('rollouts', () => {
  const tried = (...moves) => {
    const { game, strategist, applied } = toy(moves)
    const rollouts = new Rollouts(game, strategist, null, SeededChance.from('worlds'))
    const trials = moves.map((action) => ({ action, values: [] }))
    return range(10).map(() => {
      rollouts.tryInNewWorld(trials)
      return applied.splice(0)
    })
  }

  it('give each move the same hidden cards and the same dice, and each world new ones', () => {
    const worlds = tried({ type: 'a', dice: 2 }, { type: 'b', dice: 2 })
    for (const [one, , other] of worlds) expect(other).toEqual({ ...one, type: 'b' })
    expect(new Set(worlds.map(([{ rolls }]) => rolls.join())).size).toBe(10)
    expect(new Set(worlds.map(([{ card }]) => card)).size).toBeGreaterThan(5)
  })

  it('bring the dice back in step in the next round, when one move used more of them', () => {
    for (const [, one, , other] of tried({ type: 'a' }, { type: 'b', dice: 3 })) expect(other).toEqual(one)
  })

  it('measure a gain and its standard error world by world', () => {
    // The gains are 1, 2 and 6: a mean of 3, a variance of 7.
    expect(gainOver({ values: [11, 22, 36] }, { values: [10, 20, 30] })).toEqual({
      gain: 3,
      noise: Math.sqrt(7 / 3),
    })
  })
})

describe('search', () => {
  const gamble = { type: 'gamble', edge: 0.02, dice: 1 }

  it('plays a lone move without trying it', () => {
    const { think, applied } = toy([fitted])
    expect([think('lone'), applied]).toEqual(['fitted', []])
  })

  it('repeats exactly from one seed', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => {
      const { think, applied } = toy([fitted, gamble])
      return [think(seed), applied]
    })
    expect(again).toEqual(first)
    expect(other).not.toEqual(first)
  })

  it.each([
    [1, 400],
    [0.25, 100],
    [0, 0],
  ])('at effort %d applies %i actions of a plan of 400', (effort, actions) => {
    const { think, applied } = toy([fitted, { type: 'better', edge: 0.1 }], 400)
    think('work', { effort })
    expect(applied).toHaveLength(actions)
  })

  it.each([
    [100, 'better'],
    [12, 'fitted'],
  ])('stops at a deadline of %i ms, and then plays the %s move', (deadlineMs, played) => {
    const { think, applied } = toy([fitted, { type: 'better', edge: 0.1 }])
    // Each action takes a millisecond. Three worlds are too few to overrule on.
    vi.spyOn(performance, 'now').mockImplementation(() => applied.length)
    expect([think('slow', { effort: 1, deadlineMs }), applied.length]).toEqual([played, deadlineMs])
  })

  it('finds a tiny gain under far greater luck, because the luck is shared', () => {
    expect(overruled({ type: 'better', edge: 0.001 }, 40)).toBe(100)
  })

  it('finds a gain that stands clear of its noise', () => {
    expect(overruled({ ...gamble, edge: 0.2 }, 400)).toBeGreaterThanOrEqual(95)
  })

  it('seldom overrules for a move that is only lucky, which would look better half of the time', () => {
    expect(overruled({ ...gamble, edge: 0 }, 400)).toBeLessThanOrEqual(20)
  })

  it('keeps trying a move that wins a game more only now and then', () => {
    const { game, strategist } = toy([fitted, { type: 'safe', edge: 1 }])
    // The fitted move loses to one hidden card in twenty, which the first few worlds often miss.
    const played = { ...strategist, evaluate: ({ value, card }) => [value > 1 || card >= 5 ? 1 : 0] }
    const chosen = range(10).map((seed) =>
      search(game, played, null, SeededChance.from(`${seed}`), { effort: 1 }),
    )
    expect(chosen.map(({ type }) => type)).toEqual(Array(10).fill('safe'))
  })

  it('keeps the fitted move on a tie', () => {
    expect(overruled({ type: 'twin' }, 40)).toBe(0)
  })

  it('stops early once every other move is hopeless', () => {
    const { think, applied } = toy([fitted, { type: 'worse', edge: -0.1 }])
    expect(think('early')).toBe('fitted')
    expect(applied.length).toBeLessThan(100)
  })

  it('takes the best of several better moves', () => {
    expect(toy([fitted, { type: 'good', edge: 0.1 }, { type: 'best', edge: 0.2 }]).think('best')).toBe('best')
  })
})
