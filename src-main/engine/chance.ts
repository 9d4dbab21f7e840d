import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** The only source of luck. Tests pass their own to load the dice. */
export interface Chance {
  /** A face from 1 to `sides`. */
  die(sides: number): number
  /** An index from 0 to `count - 1`, for shuffles and blind picks. */
  below(count: number): number
  /**
   * Only in duplicate play: the luck kept for one purpose, fresh each time that it is asked for.
   * Rules roll with `chance.keyedTo?.(…) ?? chance`, so that an ordinary game builds no key.
   */
  keyedTo?(...purpose: Purpose): Chance
}

/** What a roll is for, such as a seat, a turn and a card. */
export type Purpose = (string | number | null)[]

export type ChanceState = readonly number[]

export class SeededChance implements Chance {
  readonly #generator

  constructor(state: ChanceState) {
    this.#generator = xoroshiro128plusFromState(state)
  }

  static from(seed: string): SeededChance {
    return new SeededChance(stateOf(seed))
  }

  die(sides: number): number {
    return uniformInt(this.#generator, 1, sides)
  }

  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1)
  }

  save(): ChanceState {
    return this.#generator.getState()
  }
}

/** The library seeds from 32 bits, few enough for a guest to search. This fills all 128 from text. */
function stateOf(seed: string): ChanceState {
  return [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6].map((lane) => {
    let word = lane
    for (let at = 0; at < seed.length; at++) word = scramble(word + seed.charCodeAt(at))
    return scramble(word ^ lane)
  })
}

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
  return word ^ (word >>> 16)
}

export function shuffle<Item>(items: Item[], chance: Chance): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = chance.below(last + 1)
    const item = items[last] as Item
    items[last] = items[other] as Item
    items[other] = item
  }
  return items
}

/** A shuffle in mid-game. Keyed luck gives each card its own depth, so that like piles come out alike. */
export function reshuffle<Card extends number>(cards: Card[], chance: Chance, deck: string): Card[] {
  if (!chance.keyedTo) return shuffle(cards, chance)
  const placed = cards.map((card) => ({ card, depth: chance.keyedTo?.(deck, card).below(2 ** 30) ?? 0 }))
  return placed.sort((one, other) => one.depth - other.depth).map(({ card }) => card)
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.')
  return items[chance.below(items.length)] as Item
}
