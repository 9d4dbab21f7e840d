import type { Action } from '../actions.ts'
import type { DevelopmentId } from '../data/developments.ts'
import { activeHand, discardCards, type Play } from '../play.ts'
import type { Decision } from '../state.ts'
import { handRefusal } from '../world.ts'

/** A hand with no more than `count` cards leaves nothing to choose. */
export function askToDiscard(play: Play, count: number): Decision | null {
  const hand = activeHand(play.state)
  if (count <= 0 || hand.length === 0) return null
  return hand.length > count ? { kind: 'discard', count } : discard(play, hand.slice())
}

export function discard({ state, log }: Play, cards: DevelopmentId[]): null {
  discardCards(state, cards)
  log?.push({ type: 'discard', seat: state.seat, cards, reason: state.phase === 'quirk' ? 'quirk' : 'limit' })
  return null
}

export function discardRefusal(
  hand: readonly DevelopmentId[],
  count: number,
  cards: readonly DevelopmentId[],
): string | null {
  if (cards.length !== count) return `Choose ${count === 1 ? 'one card' : `${count} cards`} to discard.`
  return handRefusal(hand, cards)
}

/** One run of cards from each place in the hand, so that any card can go and any can stay. */
export function discardCandidates(hand: readonly DevelopmentId[], count: number): Action[] {
  const twice = hand.concat(hand)
  return hand.map((_, first) => ({ type: 'discard', cards: twice.slice(first, first + count) }))
}
