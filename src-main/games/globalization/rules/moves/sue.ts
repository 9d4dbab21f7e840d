import { z } from 'zod'
import { pick } from '../../../../engine/chance.ts'
import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import { add, holds, LAWYER, spread, take } from '../../content/assets.ts'
import type { Actor } from '../../model/play.ts'
import { discardFromHand } from '../bank.ts'
import { seat } from '../fields.ts'
import { lacking, move, type Reason } from './move.ts'

export const sue = move({
  schema: z.strictObject({ type: z.literal('sue'), rival: seat }),
  stages: ['transactions'],
  list({ view, seat, hand }, out) {
    if (!holds(hand, LAWYER)) return
    view.players.forEach(({ handSize }, rival) => {
      if (rival !== seat && handSize > 0) out.push({ type: 'sue', rival })
    })
  },
  refusal: (player, { rival }) => lacking(player, LAWYER) ?? againstSuing(player, rival),
  apply({ state, chance, log }, { rival }) {
    const { seat } = state.turn
    const { hand } = at(state.players, rival)
    discardFromHand(state, seat, LAWYER)
    if (holds(hand, LAWYER)) {
      discardFromHand(state, rival, LAWYER)
      log?.push({ type: 'sued', seat, rival, defended: true, reveals: true })
      return
    }
    const card = pick(spread(hand), chance.keyedTo?.('suit', seat, state.round) ?? chance)
    take(hand, card)
    add(at(state.players, seat).hand, card)
    log?.push({
      type: 'sued',
      seat,
      rival,
      defended: false,
      reveals: true,
      secret: { seats: [seat, rival], card },
    })
  },
})

function againstSuing({ view, seat }: Actor, rival: Seat): Reason {
  if (rival === seat) return 'You cannot sue yourself.'
  const sued = view.players[rival]
  if (!sued) return 'Nobody sits there.'
  return sued.handSize === 0 ? 'A player with no cards cannot be sued.' : null
}
