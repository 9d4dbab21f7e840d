import { SeededChance, shuffle } from '../../src-main/engine/chance.ts'
import { CARDS_DRAWN } from '../../src-main/games/global-resolution/content/limits.ts'
import type { Ruleset } from '../../src-main/games/global-resolution/model/ruleset.ts'
import type { State } from '../../src-main/games/global-resolution/model/state.ts'

/**
 * Watches one game, and stacks the Development deck for each next turn from the seed alone. Otherwise
 * one extra draw would change every later hand, and a fit would need several times as many games.
 */
export function handsInStep({ developments }: Ruleset, seed: string): (state: State) => void {
  let stacked = 0
  return ({ turn, phase, players, developmentDeck: deck }) => {
    if (turn === stacked || (phase !== 'crisis' && phase !== 'end')) return
    stacked = turn
    const chance = SeededChance.from(`${seed}/hands/${turn}`)
    const free = new Set([...deck.pile, ...deck.discards])
    const take = (count: number) => {
      const cards = shuffle(developments.slice(), chance)
        .filter((card) => free.has(card))
        .slice(0, count)
      for (const card of cards) free.delete(card)
      return cards
    }
    const hands = players.flatMap(() => take(CARDS_DRAWN))
    deck.pile = [...hands, ...take(free.size)].reverse()
    deck.discards = []
  }
}
