import { expect, it } from 'vitest'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { restock, shuffledDeck, unseenCards, viewDeck } from '../../src-main/engine/deck.ts'
import { range } from '../../src-main/engine/lists.ts'

const chance = SeededChance.from('deck')

it('shuffles one of each card', () => {
  const { pile } = shuffledDeck(range(10), chance)
  expect(pile).not.toEqual(range(10))
  expect(pile.toSorted()).toEqual(range(10))
})

it('restocks only an empty pile, and only from discards', () => {
  expect(restock({ pile: [0], discards: [1] }, chance, 'deck')).toBe(false)
  expect(restock({ pile: [], discards: [] }, chance, 'deck')).toBe(false)
  const deck = { pile: [], discards: [0, 1] }
  expect(restock(deck, chance, 'deck')).toBe(true)
  expect([deck.pile.toSorted(), deck.discards]).toEqual([[0, 1], []])
})

it('shows the size of the pile, and not its order', () => {
  expect(viewDeck({ pile: [2, 0], discards: [1] })).toEqual({ left: 2, discards: [1] })
})

it('lists the cards that were not seen', () => {
  expect(unseenCards(range(5), [3, 0], chance).toSorted()).toEqual([1, 2, 4])
})
