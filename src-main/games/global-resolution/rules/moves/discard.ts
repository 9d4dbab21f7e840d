import { z } from 'zod'
import { giveUp } from '../phases/discard.ts'
import { handRefusal } from '../refusals.ts'
import { developments } from '../schema-parts.ts'
import { move } from './move.ts'

export const discard = move({
  schema: z.strictObject({ type: z.literal('discard'), cards: developments }),
  stages: ['discard'],
  /** One run of cards from each place in the hand, so that any card can go and any can stay. */
  list({ hand }, out, { count }) {
    const twice = hand.concat(hand)
    for (let first = 0; first < hand.length; first++)
      out.push({ type: 'discard', cards: twice.slice(first, first + count) })
  },
  refusal({ hand }, { cards }, { count }) {
    if (cards.length !== count) return `Choose ${count === 1 ? 'one card' : `${count} cards`} to discard.`
    return handRefusal(hand, cards)
  },
  apply: (play, { cards }) => giveUp(play, cards),
})
