import { describe, expect, it } from 'vitest'
import { orders } from '../../../../src-main/games/globalization/orders/index.ts'
import { orderSchema } from '../../../../src-main/games/globalization/orders/order.ts'
import { idOf, position, setupFor } from '../present/positions.ts'

const { follow, opening, before, lapsed, label } = orders(setupFor(2))

describe('bid for me', () => {
  const company = idOf('Calgary Burners')
  const auction = (amount, table = {}) =>
    position({
      ada: { hand: ['$50M', '$10M'] },
      stage: { name: 'bidding', company, bidder: 0, high: amount && { seat: 1, amount }, passed: [] },
      ...table,
    })
  const { order } = auction(null).preview({ type: 'bid', amount: 60 }).keep

  it('is offered by the preview of a bid, and can be saved', () => {
    expect(label(orderSchema.parse(order))).toBe('Bid up to $60M for Calgary Burners, then pass')
  })

  it.each([
    [null, { type: 'bid', amount: 50 }],
    [59, { type: 'bid', amount: 60 }],
    [60, { type: 'pass' }],
  ])('answers a high bid of %s', (high, action) => {
    expect(follow(order, auction(high).view)).toEqual(action)
  })

  it('opens with the lowest bid, not with its limit', () => {
    expect(opening(order, auction(null).view)).toEqual({ type: 'bid', amount: 50 })
    expect(opening(order, auction(52).view)).toEqual({ type: 'bid', amount: 53 })
  })

  it('asks when the bid could not be paid', () => {
    expect(follow(order, auction(55, { ada: { hand: ['$10M'] } }).view)).toBeNull()
  })

  it('lapses with its auction, even if the company comes up again', () => {
    expect(lapsed(order, auction(55).view)).toBe(false)
    expect(lapsed(order, position().view)).toBe(true)
    expect(lapsed(order, auction(55, { round: 2 }).view)).toBe(true)
    expect(follow(order, auction(55, { round: 2 }).view)).toBeNull()
  })
})

describe('repay what I can', () => {
  const order = { id: 'repay' }
  const end = { type: 'endTransactions' }

  it.each([
    [['$10M', '$5M'], 12, { type: 'repay', amount: 12, spend: [] }],
    [['$5M', 'Synergy'], 30, { type: 'repay', amount: 5, spend: [] }],
    [['Synergy'], 30, null],
    [['$5M'], 0, null],
  ])('with %j against a debt of %i', (hand, debt, action) => {
    expect(before(order, position({ ada: { hand, debt } }).view, end)).toEqual(action)
  })

  it('waits for the player to end their Transactions', () => {
    const { view } = position({ ada: { hand: ['$10M', 'Lawyer'], debt: 5 } })
    expect(follow(order, view)).toBeNull()
    expect(before(order, view, { type: 'sue', rival: 1 })).toBeNull()
    expect(lapsed(order, view)).toBe(false)
  })
})

describe('pay in cash', () => {
  const order = { id: 'pay-in-cash' }
  const owing = (hand) => position({ ada: { owns: ['Loco Motors'], hand }, stage: { name: 'expenses' } }).view

  it('pays expenses that cash covers, and asks before any loan', () => {
    expect(follow(order, owing(['$10M', '$5M']))).toEqual({ type: 'payExpenses', borrow: 0 })
    expect(follow(order, owing(['$10M']))).toBeNull()
  })
})
