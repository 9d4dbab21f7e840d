import { describe, expect, it } from 'vitest'
import { scenario, scores, someCards } from '../../scenario.ts'

const tsunami = (points) => ({ name: 'Tsunami Recovery', points })
const ending = (usa, eu = { hand: someCards(4) }) => scenario({ phase: 'end', usa, eu })

describe('ruling 21', () => {
  it('takes up to 3 ECO a turn, and a toll while any point is left', () => {
    const game = ending({ crises: [tsunami(4)] })
    expect(game.refusal('recover', { amount: 4 })).toMatch('at most 3 ECO')
    expect(game.choose('recover', { amount: 3 }).lastChange()).toEqual(scores('ECO-3 SOC-1 ENV-1'))
    expect(game.open('Tsunami Recovery').points).toBe(1)
  })

  it('takes no more than is owed, and no toll once it is paid', () => {
    const game = ending({ crises: [tsunami(2)] })
    expect(game.refusal('recover', { amount: 3 })).toMatch('at most 2 ECO')
    expect(game.choose('recover', { amount: 2 }).lastChange()).toEqual(scores('ECO-2'))
    expect(game.discarded('Tsunami Recovery')).toBe(true)
  })

  it('counts each card on its own', () => {
    const game = ending({ crises: [tsunami(6), 'Volcano Recovery'] }).choose('recover', { amount: 3 })
    expect(game.choose('recover', { amount: 3 }).lastChange()).toEqual(scores('ECO-3 SOC-2 ENV-2'))
  })

  it('takes a payment in the turn of the flip', () => {
    const game = scenario({ flip: ['Tsunami Recovery'] }).skipTo('usa', 'end')
    expect(game.question).toBe('usa: disaster on Tsunami Recovery')
  })

  it('does not ask a player with no ECO', () => {
    expect(ending({ economy: 0, crises: [tsunami(2)] }).question).toBe('eu: discard')
  })
})

it('ruling 22: pays off Disasters, takes losses, counts down and discards, player by player', () => {
  const crises = [{ name: 'Tech Bubble', timer: 1 }, tsunami(6)]
  const game = ending({ economy: 3, hand: someCards(4), crises }, { crises: ['Volcano Recovery'] })
  game.choose('recover', { amount: 3 })
  expect(game.events.map(({ type }) => type)).toEqual(['respond', 'toll', 'toll', 'close'])
  expect(game.lastChange()).toEqual(scores('ECO-3 SOC-2 ENV-1 PP-3'))
  expect(game.question).toBe('usa: discard')
  expect(game.choose('discard', { cards: [0] }).question).toBe('eu: disaster on Volcano Recovery')
})
