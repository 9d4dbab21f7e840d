import { describe, expect, it } from 'vitest'
import { cashIn } from '../../../../../src-main/games/globalization/content/assets.ts'
import { expenses, nextDraw } from '../../../../../src-main/games/globalization/model/finances.ts'
import { hasTurnToCome } from '../../../../../src-main/games/globalization/model/queries.ts'
import { cardOf, factsOf, idOf, magnate, manyDecisions, position, regionOf } from '../positions.ts'

const end = { type: 'endTransactions' }

function figuresOf({ game, presenter, ruleset, state }, seat) {
  const playsAgain = hasTurnToCome(ruleset, state, seat)
  return {
    Debt: state.players[seat].debt,
    'Next draw': playsAgain ? nextDraw(ruleset, state, seat).cards : 0,
    'Next expenses': playsAgain ? expenses(ruleset, state, seat) : 0,
    'Net worth': presenter.standings(game.view(state, seat))[seat],
  }
}

/** The last figure in a fact such as "$5M → −$1,020M". */
function outcome(value) {
  return Number(
    value
      .split('→')
      .at(-1)
      .replace('−', '-')
      .replace(/[^\d-]/g, ''),
  )
}

it('foretells what each candidate really does, over seeded games', () => {
  // After these the turn stands still, so nothing else has touched the books.
  const settled = [
    'payExpenses',
    'buildOffice',
    'buildFactory',
    'broker',
    'repay',
    'buy',
    'placeDisaster',
    'clearDisaster',
    'goPublic',
  ]
  const checked = new Set()
  for (const before of manyDecisions()) {
    const { game, state, seat } = before
    if (game.toAct(state) === null) continue
    const actions = game.candidates(state).filter(({ type }) => settled.includes(type))
    for (const action of new Map(actions.map((one) => [one.type, one])).values()) {
      const facts = factsOf(before.preview(action))
      const after = before.after(action)
      const told = figuresOf(before, seat)
      const cashMoved = cashIn(after.state.players[seat].hand) - cashIn(state.players[seat].hand)
      for (const label of Object.keys(told)) if (facts[label]) told[label] = outcome(facts[label])
      if (action.type === 'goPublic') {
        const { cards } = after.events.find(({ type }) => type === 'drew').secret
        if (cards.some((card) => card >= cardOf('Patent'))) continue
        told['Net worth'] = outcome(facts['Net worth before the draw']) + cashMoved
      } else {
        expect(Number(facts['You would pay']?.match(/\$(\d+)M in cash/)?.[1] ?? 0) + cashMoved).toBe(0)
      }
      expect(told, JSON.stringify(action)).toEqual(figuresOf(after, seat))
      checked.add(action.type)
    }
  }
  expect([...checked].sort()).toEqual(settled.toSorted())
})

describe('a purchase', () => {
  const ada = { owns: ['Loco Motors', 'Kung Pow Cotton'], offices: ['India'], hand: ['$10M', '$1M'] }
  const company = idOf('Raj to Riches')
  const stage = { name: 'bidding', company, bidder: 0, high: null, passed: [] }

  it('shows the payment, the books, the combinations and net worth', () => {
    // 11 + 60 + 10 before. After: 90 + 10, Production and Consistent Portfolio, less 24.
    expect(factsOf(position({ ada, stage }).preview({ type: 'bid', amount: 35 }))).toEqual({
      'You would pay': '$11M in cash, $24M borrowed',
      Debt: '$0M → $24M',
      'Next draw': '6 → 9 cards',
      'Next expenses': '$30M → $45M',
      Completes: 'Power of Production and Consistent Portfolio',
      'Net worth': '$81M → $276M',
    })
  })

  it('comes out as the bid foretold once it is won and paid', () => {
    const paying = position({ ada, stage }).after({ type: 'bid', amount: 35 })
    const pay = { type: 'payBid', borrow: null, spend: [] }
    expect(factsOf(paying.preview(pay))['Net worth']).toBe('$81M → $276M')
    expect(figuresOf(paying.after(pay), 0)['Net worth']).toBe(276)
  })

  it('warns that a Perceived Value card gives no change', () => {
    const { preview } = position({ ada: { ...ada, hand: ['Synergy'] } })
    const action = {
      type: 'buildFactory',
      company: idOf('Loco Motors'),
      borrow: null,
      spend: [cardOf('Synergy')],
    }
    expect(preview(action).warning).toContain('$15M is lost')
  })

  it('gives the reason, and no facts, when it is refused', () => {
    expect(position({ stage }).preview({ type: 'bid', amount: 5 })).toMatchObject({
      refusal: 'The lowest bid is $30M.',
      facts: [],
    })
  })
})

it('shows what going public hands to a rival', () => {
  const { preview } = position({
    ada: { owns: ['Raj to Riches'] },
    sam: { owns: ['Loco Motors', 'Kung Pow Cotton'] },
  })
  expect(factsOf(preview({ type: 'goPublic', company: idOf('Raj to Riches') })).Rivals).toBe('Sam +$200M')
})

it('takes a well-formed action that makes no sense', () => {
  expect(position().preview({ type: 'sue', rival: 3 }).refusal).not.toBeNull()
  expect(position().preview({ type: 'payBid', borrow: 0, spend: [] }).refusal).not.toBeNull()
})

it('warns of a Disaster that would strike the player', () => {
  const { preview } = position({ ada: { owns: ['Loco Motors'], hand: ['Disaster'] } })
  expect(preview({ type: 'placeDisaster', region: regionOf('North America') }).warning).toContain(
    'strikes you',
  )
})

describe('in a last turn', () => {
  const ada = { owns: ['Loco Motors'], hand: ['$10M', 'Disaster'] }
  const { preview } = position({ ada, sam: { owns: ['Babyloans'] }, knocker: 1 })
  const company = idOf('Loco Motors')

  it('a purchase promises no draw, and going public saves no expenses', () => {
    const building = factsOf(preview({ type: 'buildFactory', company, borrow: null, spend: [] }))
    expect(building['Next draw']).toBe('no more turns')
    expect(factsOf(preview({ type: 'goPublic', company }))).not.toHaveProperty('Next expenses')
  })

  it('a Disaster harms nobody who has drawn for the last time', () => {
    expect(preview({ type: 'placeDisaster', region: regionOf('North America') })).toMatchObject({
      facts: [],
      warning: 'As things stand, it changes nobody’s draw.',
    })
  })
})

it('counts the face-down companies that a private auction could sell', () => {
  const { preview } = position({
    ada: { owns: ['Loco Motors'], hand: ['Lawyer', '$10M'] },
    seenCompanies: [idOf('Yukon Dig It')],
  })
  const { odds } = preview({ type: 'privateAuction', card: cardOf('Lawyer') })
  expect([odds.sides, ...odds.outcomes.map(({ faces }) => faces)]).toEqual([34, 2, 32])
})

describe('ending Transactions', () => {
  it('gives two faces each to $1M, $5M and $10M of interest', () => {
    const { odds } = position({ ada: { debt: 15 } }).preview(end)
    expect(odds.sides).toBe(6)
    expect(odds.outcomes.map(({ effect, faces }) => [effect, faces])).toEqual([
      ['debt $16M', 2],
      ['debt $20M', 2],
      ['debt $25M', 2],
    ])
  })

  it('shows no die without debt, or in the final round', () => {
    expect(position().preview(end).odds).toBeUndefined()
    expect(position({ ada: { debt: 15 }, knocker: 1 }).preview(end).odds).toBeUndefined()
  })

  it.each([
    ['could knock', { ada: magnate }, /could knock/],
    ['could knock after repaying', { ada: { ...magnate, debt: 5, hand: ['$5M'] } }, /could then knock/],
    [
      'could clear their debt in a last turn',
      { ada: { debt: 30, hand: ['$5M', 'Patent'] }, knocker: 1 },
      /repay \$30M/,
    ],
    [
      'could repay a part in a last turn',
      { ada: { debt: 30, hand: ['$5M'] }, round: 30 },
      /some of the \$30M/,
    ],
  ])('warns a player who %s', (_case, table, warning) => {
    expect(position(table).preview(end).warning).toMatch(warning)
  })

  it('does not warn a debtor who has more turns to come', () => {
    expect(position({ ada: { debt: 5, hand: ['$5M'] } }).preview(end).warning).toBeUndefined()
  })
})

describe('with standing orders', () => {
  const ordered = (table, action, id) => {
    const { presenter, view, audience } = position(table)
    return presenter.preview(view, action, audience, [{ id }])
  }

  it('a debt that the order will clear rolls no interest, and draws no last warning', () => {
    const ada = { debt: 15, hand: ['$10M', '$10M'] }
    const preview = ordered({ ada }, end, 'repay')
    expect(factsOf(preview)).toEqual({
      'Your standing order': 'repays $15M first',
      Debt: '$15M → $0M',
      'Cash left': '$5M',
    })
    expect([preview.odds, ordered({ ada, knocker: 1 }, end, 'repay').warning]).toEqual([undefined, undefined])
  })

  it('what the order cannot clear is what the die and the warning speak of', () => {
    const ada = { debt: 15, hand: ['$10M', 'Patent'] }
    expect(ordered({ ada }, end, 'repay').odds.outcomes[0].effect).toBe('debt $6M')
    expect(ordered({ ada, knocker: 1 }, end, 'repay').warning).toContain('last chance to repay $5M')
  })

  it('a loan that the order will take back says so, and so does a bid that it will pay', () => {
    const ada = { hand: ['$50M'] }
    const office = { type: 'buildOffice', region: regionOf('Europe'), borrow: 10, spend: [] }
    const stage = { name: 'bidding', company: idOf('Loco Motors'), bidder: 0, high: null, passed: [] }
    const told = (...given) => factsOf(ordered(...given))['Your standing order']
    expect(told({ ada }, office, 'repay')).toBe('repays $10M before the auction')
    expect(told({ ada, stage }, { type: 'bid', amount: 50 }, 'pay-in-cash')).toBe('pays in cash if you win')
    expect(told({ ada, stage }, { type: 'bid', amount: 51 }, 'pay-in-cash')).toBeUndefined()
  })
})

it('promises a saving from Streamlining only while there are expenses to come', () => {
  const told = (knocker) => {
    const ada = { owns: ['Loco Motors', 'Finnish Products'], hand: ['$50M'] }
    const { prompt, preview } = position({ ada, knocker, optionalRules: ['streamlining'] })
    const { action, fields } = prompt().options.find(({ id }) => id === 'streamline')
    return [fields[0].choices[0].detail, preview(action).warning]
  }
  expect(told(null)).toEqual(['saves $30M', undefined])
  expect(told(1)).toEqual(['saves nothing now', 'You have no expenses left to pay, so it saves nothing.'])
})

it('says when the price of a private auction is out of reach', () => {
  // North America's companies are worth $20M to $50M, and $10M of credit is all that there is.
  const flip = { type: 'privateAuction', card: cardOf('Lawyer') }
  const ada = { hand: ['Lawyer'] }
  const { odds, warning } = position({ ada }).preview(flip)
  expect(odds.outcomes.map(({ name, faces }) => [name, faces])).toEqual([
    ['Too dear', 4],
    ['No office', 32],
  ])
  expect(warning).toBe('You could buy none of the face-down companies.')
  const known = position({ ada, unseenCompanies: [], seenCompanies: [idOf('Loco Motors')] })
  expect(known.preview(flip).warning).toBe('Its price of $30M is out of reach: you can pay at most $10M.')
})
