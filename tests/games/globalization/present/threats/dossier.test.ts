import { expect, it } from 'vitest'
import { magnate, position, textOf } from '../positions.ts'

function dossierOf(table, seat = 1) {
  const { presenter, view, audience } = position(table)
  const { sections } = presenter.dossier(seat, { view, rounds: [] }, audience)
  return Object.fromEntries(
    sections.map(({ title, rows }) => [title, rows.map(({ sentence, note }) => [textOf(sentence), note])]),
  )
}

it('lists a rival’s combinations without the cards that match them', () => {
  const sam = { owns: ['Loco Motors', 'Kung Pow Cotton', 'Raj to Riches'], hand: ['Trade Secret'] }
  expect(dossierOf({ sam })['Power Combinations']).toEqual([
    ['Power of Production', '$100M'],
    ['Consistent Portfolio $30M × 3', '$100M'],
  ])
})

it('names the company that a rival is short of, and says when it is not to be had', () => {
  const sam = { owns: ['Loco Motors'] }
  expect(dossierOf({ sam })['One company short']).toEqual([
    ['Local Monopoly Manufacturing, with Finnish Products', '+$100M'],
  ])
  expect(dossierOf({ sam, ada: { owns: ['Finnish Products'] } })['One company short'][0][0]).toContain(
    'owned by another player',
  )
})

it('speaks of the knock for a rival, and only until someone has knocked', () => {
  expect(dossierOf({ sam: magnate })['The knock'][0][0]).toBe(
    'With the right cards, they could knock next turn.',
  )
  expect(dossierOf({ sam: magnate, knocker: 0 })).not.toHaveProperty('The knock')
  expect(dossierOf({ ada: magnate }, 0)).not.toHaveProperty('The knock')
})
