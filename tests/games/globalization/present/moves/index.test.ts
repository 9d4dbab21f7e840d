import { expect, it } from 'vitest'
import { cardOf, idOf, position } from '../positions.ts'

const factory = { type: 'buildFactory', company: idOf('Loco Motors'), borrow: null, spend: [] }

it.each([
  ['Build a factory for Loco Motors', { ...factory, borrow: 0 }],
  ['Build a factory for Loco Motors, borrowing $4M', { ...factory, borrow: 4 }],
  ['Build a factory for Loco Motors, spending Synergy', { ...factory, spend: [cardOf('Synergy')] }],
  ['Give up a Lawyer to flip the top company', { type: 'privateAuction', card: cardOf('Lawyer') }],
  ['Take Loco Motors public', { type: 'goPublic', company: idOf('Loco Motors') }],
])('a move is called "%s"', (name, action) => {
  const ada = { owns: ['Loco Motors'], hand: ['$50M', 'Synergy', 'Lawyer'] }
  const { presenter, view, audience } = position({ ada })
  expect(presenter.moveName(view, action, audience)).toBe(name)
})
