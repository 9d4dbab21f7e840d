import { describe, expect, it } from 'vitest'
import { idOf, magnate, names, position } from './positions.ts'

describe('the board', () => {
  const table = position({
    ada: { owns: ['Loco Motors'], hand: ['$10M', '$10M', 'Broker'], debt: 15 },
    sam: { owns: ['Babyloans'], hand: ['$50M'] },
    listed: { Energisimo: 1 },
    factories: [idOf('Loco Motors')],
    seenCompanies: [idOf('Agrivation'), idOf('Ra Energy')],
  })
  const board = table.board()

  it('counts the viewer’s hand in their worth, and no rival’s', () => {
    expect(board.players.map(({ name, worth, atLeast }) => [name, worth, atLeast])).toEqual([
      ['You', 20 + 30 + 10 + 10 - 15, false],
      ['Sam', 70, true],
    ])
  })

  it('keeps the books', () => {
    expect(board.players[0].books.map(({ value }) => value)).toEqual([
      '4 cards, about $19M',
      '$15M',
      '$15M',
      '$35M',
      '$945M more, and repay',
    ])
  })

  it.each([
    ['Loco Motors', 'Owned by you'],
    ['Energisimo', 'Taken public by Sam'],
    ['Ra Energy', 'Card 33 from the top of the deck'],
    ['Tech Sapporo', 'Face down in the deck'],
  ])('says where %s is', (name, status) => {
    expect(board.companies[idOf(name)].status).toBe(status)
  })

  it('shows a spectator no hand', () => {
    const view = table.game.view(table.state, 'spectator')
    expect(table.presenter.board(view, { viewer: 'spectator', names }).own).toBeNull()
  })
})

it.each([
  [{ round: 24 }, undefined],
  [{ round: 25 }, 'Round 30 is the last'],
  [{ round: 30 }, 'Final round'],
  [{ round: 4, knocker: 1 }, 'Final round'],
])('gives notice at %o', (table, notice) => {
  const { presenter, view } = position(table)
  expect(presenter.progress(view).notice).toBe(notice)
})

it.each([
  ['insurance', ['3 cards, about $14M', '$15M']],
  ['expenses', ['no more turns', '$15M']],
  ['transactions', ['no more turns', 'none']],
])('books only what is still to come in a last turn, at %s', (name, values) => {
  const { players } = position({ ada: { owns: ['Loco Motors'] }, knocker: 1, stage: { name } }).board()
  expect(players[0].books.slice(0, 2).map(({ value }) => value)).toEqual(values)
})

it('writes scorecards that add up to the result, and says why a debtor lost', () => {
  const { game, presenter, state } = position({
    ada: { ...magnate, debt: 5 },
    sam: { hand: ['$5M'] },
    knocker: 1,
    stage: { name: 'over' },
  })
  const cards = [0, 1].map((seat) => presenter.scorecard(game.view(state, 'spectator'), [], seat))
  const totals = cards.map(({ lines }) => lines.reduce((total, { amount }) => total + amount, 0))
  expect(totals).toEqual(game.result(state).scores)
  expect(cards.map(({ note }) => note)).toEqual(['Ended $5M in debt, so could not win.', undefined])
})
