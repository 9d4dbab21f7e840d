import { describe, expect, it } from 'vitest'
import {
  afterPicking,
  afterStepping,
  afterTyping,
  amountProblem,
  draftOf,
  findTarget,
} from '../../src-renderer/table/decision/drafting.ts'

const bid = { type: 'amount', key: 'amount', label: 'Bid', min: 50, max: 62, step: 5 }

describe('picking', () => {
  it.each([
    ['replaces the one choice', { type: 'one' }, 'a', 'b', 'b'],
    ['adds to many', { type: 'many' }, ['a'], 'b', ['a', 'b']],
    ['unpicks from many', { type: 'many' }, ['a', 'b'], 'a', ['b']],
    ['drops the earliest pick past the most', { type: 'many', max: 2 }, ['a', 'b'], 'c', ['b', 'c']],
  ])('%s', (_, field, before, value, after) => {
    expect(afterPicking(before, field, { value })).toEqual(after)
  })
})

describe('an amount', () => {
  it.each([
    [50, 1, 55],
    [60, 1, 62],
    [52, -1, 50],
    [null, 1, 50],
    ['lots', -1, 50],
  ])('steps from %s by %i to %i', (before, direction, after) => {
    expect(afterStepping(before, bid, direction)).toBe(after)
  })

  it.each([
    [' 55 ', 50, 55],
    ['5.5', 50, '5.5'],
    ['', 50, ''],
    ['', null, null],
  ])('reads "%s" in a field that starts at %s', (typed, start, value) => {
    expect(afterTyping(typed, start)).toBe(value)
  })

  it.each([49, 63, '', '5.5'])('objects to %j', (amount) => {
    expect(amountProblem([bid], { amount })).toBe('Enter a whole number from 50 to 62.')
  })

  it.each([50, 62, null])('takes %j', (amount) => {
    expect(amountProblem([bid], { amount })).toBeNull()
  })
})

describe('a target on the board', () => {
  const withChoice = (id, choice) => ({ id, fields: [{ type: 'one', key: 'seat', choices: [choice] }] })
  const sue = withChoice('sue', { value: 1, target: 'seat:1' })
  const trade = withChoice('trade', { value: 1, target: 'seat:1' })
  const visit = { id: 'visit', fields: [], target: 'seat:1' }

  it('stays with the chosen option when that has it', () => {
    expect(findTarget([visit, sue, trade], trade, 'seat:1').option).toBe(trade)
  })

  it('otherwise prefers an option that is the target to one that lists it', () => {
    expect(findTarget([sue, visit], undefined, 'seat:1').option).toBe(visit)
  })

  it('is never a refused option or choice', () => {
    const barred = withChoice('sue', { value: 1, target: 'seat:1', refusal: 'No.' })
    expect(findTarget([barred, { ...visit, refusal: 'No.' }], barred, 'seat:1')).toBeUndefined()
  })
})

describe('a hinted move', () => {
  const region = { type: 'one', key: 'region', choices: [{ value: 1 }, { value: 2 }] }
  const options = [
    { id: 'off', refusal: 'No cash.', action: { type: 'bid', amount: 50 }, fields: [bid] },
    { id: 'bid', action: { type: 'bid', amount: 50 }, fields: [bid] },
    { id: 'office', action: { type: 'build', region: 1, borrow: null }, fields: [region] },
  ]

  it.each([
    [{ amount: 57, type: 'bid' }, 'bid', { amount: 57 }],
    [{ type: 'build', region: 2, borrow: 0 }, 'office', { region: 2 }],
  ])('is drafted in the open option that can make it: %j', (move, id, edits) => {
    expect(draftOf(options, move)).toMatchObject({ option: { id }, edits })
  })

  it.each([
    { type: 'pass' },
    { type: 'bid', amount: 63 },
    { type: 'build', region: 3, borrow: 0 },
    { type: 'build', region: 2, borrow: 10 },
  ])('is not passed off as another: %j', (move) => expect(draftOf(options, move)).toBeUndefined())
})
