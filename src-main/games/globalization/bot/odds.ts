import { sum } from '../../../engine/lists.ts'
import { PRINTED_CARDS } from '../content/assets.ts'
import type { Prospect } from './prospect.ts'

function meanOver(figure: (cash: number) => number): number {
  const total = sum(PRINTED_CARDS.map(({ cash, copies }) => figure(cash) * copies))
  return total / sum(PRINTED_CARDS.map(({ copies }) => copies))
}

/** The cash on an Asset card: its mean, and its variance. */
export const CARD_CASH = meanOver((cash) => cash)
const CARD_VARIANCE = meanOver((cash) => (cash - CARD_CASH) ** 2)

/** The chance that a sum is met, when it would be with `margin` to spare if some unseen cards were average. */
export function chanceOfMeeting(margin: number, unseen: number): number {
  if (unseen === 0) return margin >= 0 ? 1 : 0
  // A logistic curve of this slope is within 1% of the normal one.
  return 1 / (1 + Math.exp((-1.7 * margin) / Math.sqrt(unseen * CARD_VARIANCE)))
}

/** The chance that its next draw, with any unseen cards in its hand, will not meet its expenses. */
export function chanceOfDefault({ cash, undrawn, draw, expenses }: Prospect, hidden = 0): number {
  if (cash >= expenses && undrawn === 0) return 0
  return 1 - chanceOfMeeting(cash + (draw + hidden) * CARD_CASH - expenses, undrawn + draw + hidden)
}

export function clamp(share: number): number {
  return Math.min(1, Math.max(0, share))
}
