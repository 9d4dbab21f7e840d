import { z } from 'zod'
import { openTrade } from '../phases/trade.ts'
import { handRefusal } from '../refusals.ts'
import { developments } from '../schema-parts.ts'
import { move } from './move.ts'

/** The rival's side of a trade. */
export const answer = move({
  schema: z.strictObject({ type: z.literal('answer'), cards: developments }),
  stages: ['answer'],
  list({ hand }, out) {
    out.push({ type: 'answer', cards: [] })
    for (const card of hand) out.push({ type: 'answer', cards: [card] })
  },
  refusal: ({ hand }, { cards }) => handRefusal(hand, cards),
  apply({ state, log }, { cards }, { rival }) {
    openTrade(state).returned = cards.slice()
    // It counts as a reveal even with no cards, or the flag would tell the table that there were none.
    log?.push({
      type: 'answer',
      seat: rival,
      rival: state.seat,
      reveals: true,
      secret: { seats: [state.seat, rival], cards },
    })
    return { kind: 'confirm', rival }
  },
})
