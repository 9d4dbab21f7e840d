import { describe, expect, it } from 'vitest'
import { CRISES } from '../../../../src-main/games/global-resolution/content/crises.ts'
import { orders } from '../../../../src-main/games/global-resolution/orders/index.ts'
import { orderSchema } from '../../../../src-main/games/global-resolution/orders/order.ts'
import { onScreen } from '../present/positions.ts'
import { cards, crisis, scenario } from '../scenario.ts'
import { askedWithSuggestedOrders } from './ask-count.ts'

const standing = orders({ sides: ['usa', 'eu'], rules: [] })
const viewOf = (options) => scenario(options).view('usa')
const follow = (id, options) => standing.follow({ id }, viewOf(options))
const holding = (crises, scores) => ({ usa: { crises, ...scores } })
const hand = ['Print Money', 'Green Party', 'Consumer Goods']

describe('routine orders', () => {
  it.each([
    [{}, 'economy'],
    [{ economy: 11 }, 'social'],
    [{ economy: 11, social: 11 }, 'environment'],
    [{ economy: 11, social: 11, environment: 11 }, 'defence'],
  ])('grow the lowest trait of %j', (usa, trait) => {
    expect(follow('grow-lowest', { phase: 'growth', usa })).toEqual({ type: 'grow', trait })
  })

  it.each([
    ['make-no-offers', { phase: 'trade', usa: { hand } }, { type: 'pass' }],
    ['most-on-technology', { globals: ['Biomedical Technology'] }, { type: 'research', amount: 2 }],
    [
      'most-on-technology',
      { globals: [{ name: 'Biomedical Technology', markers: 19 }] },
      { type: 'research', amount: 1 },
    ],
    ['most-on-environment', { flip: ['Acid Rain'] }, { type: 'invest', amount: 5 }],
    ['most-on-environment', { flip: ['Acid Rain'], usa: { economy: 2 } }, { type: 'invest', amount: 2 }],
    ['most-on-disasters', { phase: 'end', ...holding(['Tsunami Recovery']) }, { type: 'recover', amount: 3 }],
    [
      'whole-hand-on-peace',
      { globals: ['Prisoners of War'], usa: { hand } },
      { type: 'pressure', cards: expect.arrayContaining(cards(...hand)) },
    ],
    ['least-on-stimulus', holding(['Tech Bubble']), { type: 'stimulus', boost: 0 }],
    ['least-on-fund', holding(['Illiteracy']), { type: 'fund', boost: 0 }],
    ['crack-down', holding(['Drug Cartels']), { type: 'crackDown' }],
    ['apologise', { flip: ['Assassination'] }, { type: 'apologise' }],
    ['aid-from-surplus', { globals: ['Famine Relief'], usa: { economy: 12 } }, { type: 'aid', amount: 2 }],
    ['aid-from-surplus', { globals: ['Famine Relief'], usa: { economy: 30 } }, { type: 'aid', amount: 4 }],
    [
      'discard-least-useful',
      { phase: 'end', usa: { hand: [...hand, 'GI Bill'], economy: 40 } },
      { type: 'discard', cards: cards('Print Money') },
    ],
  ])('%s answers its own decision, and no other order does', (id, options, action) => {
    const view = viewOf(options)
    const answers = standing.routine.map(({ order }) => [order.id, standing.follow(order, view)])
    expect(answers.filter(([, answer]) => answer)).toEqual([[id, action]])
  })

  it('decline a rival’s offer', () => {
    const game = scenario({ phase: 'trade', usa: { hand } }).choose('offer', {
      target: 1,
      cards: cards('Print Money'),
      wants: null,
    })
    expect(standing.follow({ id: 'decline-trades' }, game.view('eu'))).toEqual({ type: 'decline' })
  })

  it('ask when they are illegal', () => {
    expect(follow('least-on-stimulus', holding(['Tech Bubble'], { economy: 2 }))).toBeNull()
    expect(follow('crack-down', holding(['Drug Cartels'], { defence: 2 }))).toBeNull()
  })

  it('ask about aid that would cost the lowest trait in the last 12 turns, and give none before', () => {
    expect(follow('aid-from-surplus', { turn: 8, globals: ['Famine Relief'] })).toEqual({ type: 'ignore' })
    expect(follow('aid-from-surplus', { turn: 9, globals: ['Famine Relief'] })).toBeNull()
  })

  it.each([
    ['most-on-environment', ['Tech Bubble'], 'economy', 8, { flip: ['Acid Rain'] }],
    ['most-on-environment', ['Tech Bubble', 'Illiteracy'], 'economy', 10, { flip: ['Acid Rain'] }],
    ['most-on-technology', ['Tsunami Recovery'], 'economy', 5, { globals: ['Biomedical Technology'] }],
    ['crack-down', ['Drug Cartels', 'Organized Crime'], 'defence', 6, {}],
  ])('%s asks rather than leave too little for %j', (id, crises, trait, enough, table) => {
    expect(follow(id, { ...table, ...holding(crises, { [trait]: enough }) })).not.toBeNull()
    expect(follow(id, { ...table, ...holding(crises, { [trait]: enough - 1 }) })).toBeNull()
  })

  it('ask rather than leave no card for a second Peace Talks', () => {
    expect(
      follow('whole-hand-on-peace', { globals: ['Prisoners of War', 'End of Apartheid'], usa: { hand } }),
    ).toBeNull()
  })

  it('go ahead when the later crisis was out of reach anyway', () => {
    const options = { flip: ['Acid Rain'], ...holding(['Tech Bubble'], { economy: 2 }) }
    expect(follow('most-on-environment', options)).toEqual({ type: 'invest', amount: 2 })
  })
})

describe('keeping to one choice', () => {
  const kept = (options, type, details) => onScreen(options).preview(type, details).keep.order
  const stimulus = kept(holding(['Tech Bubble']), 'stimulus', { boost: 2 })

  it('repeats it for that crisis alone', () => {
    expect(standing.label(stimulus)).toBe('Tech Bubble: stimulus package at +2')
    expect(standing.follow(stimulus, viewOf(holding(['Tech Bubble'])))).toEqual({
      type: 'stimulus',
      boost: 2,
    })
    expect(standing.follow(stimulus, viewOf(holding(['Energy Crisis', 'Tech Bubble'])))).toBeNull()
  })

  it('asks rather than pay less than was chosen', () => {
    expect(standing.follow(stimulus, viewOf(holding(['Tech Bubble'], { economy: 4 })))).toBeNull()
  })

  it('pays no more than the card still takes', () => {
    const order = kept({ globals: ['Famine Relief'] }, 'aid', { amount: 4 })
    const view = viewOf({ globals: [{ name: 'Famine Relief', markers: 19 }] })
    expect(standing.follow(order, view)).toEqual({ type: 'aid', amount: 1 })
  })

  it('asks when the war rules the choice out', () => {
    const order = kept(holding(['Rebellion']), 'diplomacy')
    expect(standing.follow(order, viewOf(holding([{ name: 'Rebellion', next: 'warOrAppease' }])))).toBeNull()
  })

  it('lapses once the crisis is gone', () => {
    expect(standing.lapsed(stimulus, viewOf(holding(['Rebellion', 'Tech Bubble'])))).toBe(false)
    expect(standing.lapsed(stimulus, viewOf(holding(['Rebellion'])))).toBe(true)
  })

  it.each([
    { id: 'win' },
    { id: 'apologise', card: 3 },
    { ...stimulus, card: crisis('Energy Crisis') },
    { ...stimulus, id: `keep-${CRISES.length}`, card: CRISES.length },
    { ...stimulus, type: 'handOff' },
    { ...stimulus, size: -1 },
  ])('refuses the malformed order %j', (order) => {
    expect(orderSchema.safeParse(order).success).toBe(false)
  })
})

it.each([0, 1, 2, 3, 4, 5])(
  'asks seat %i of six at most 150 decisions with the suggested orders on',
  (seat) => {
    for (let seed = 0; seed < 8; seed++) {
      expect(askedWithSuggestedOrders(`asked ${seed}`, seat).length).toBeLessThanOrEqual(150)
    }
  },
)
