import { reshuffle, shuffle, type Chance } from './chance.ts'

export interface Deck {
  /** Face down, with the top card last. */
  pile: number[]
  /** Face up, with the latest last. */
  discards: number[]
}

/** All that anyone can see of a deck. */
export interface DeckView {
  left: number
  discards: number[]
}

export function shuffledDeck(cards: readonly number[], chance: Chance): Deck {
  return { pile: shuffle(cards.slice(), chance), discards: [] }
}

/** Shuffles the discards into a pile that has run out, and says whether it did. */
export function restock(deck: Deck, chance: Chance, name: string): boolean {
  if (deck.pile.length > 0 || deck.discards.length === 0) return false
  deck.pile = reshuffle(deck.discards, chance, name)
  deck.discards = []
  return true
}

export function cloneDeck({ pile, discards }: Deck): Deck {
  return { pile: pile.slice(), discards: discards.slice() }
}

export function viewDeck({ pile, discards }: Deck): DeckView {
  return { left: pile.length, discards }
}

/** The cards of a deck that are not among those seen, in a random order. */
export function unseenCards(cards: readonly number[], seen: readonly number[], chance: Chance): number[] {
  const known = new Set(seen)
  const unseen = cards.filter((card) => !known.has(card))
  return shuffle(unseen, chance)
}
