import type { DevelopmentId } from '../../content/developments.ts'
import { activeHand, discardCards, type Play } from '../../model/play.ts'
import type { Decision } from '../../model/state.ts'

/** A hand with no more than `count` cards leaves nothing to choose. */
export function askToDiscard(play: Play, count: number): Decision | null {
  const hand = activeHand(play.state)
  if (count <= 0 || hand.length === 0) return null
  return hand.length > count ? { kind: 'discard', count } : giveUp(play, hand.slice())
}

export function giveUp({ state, log }: Play, cards: DevelopmentId[]): null {
  discardCards(state, cards)
  log?.push({ type: 'discard', seat: state.seat, cards, reason: state.phase === 'quirk' ? 'quirk' : 'limit' })
  return null
}
