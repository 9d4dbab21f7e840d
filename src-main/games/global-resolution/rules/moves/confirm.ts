import { z } from 'zod'
import type { Seat } from '../../../../engine/game.ts'
import { at, remove } from '../../../../engine/lists.ts'
import type { DevelopmentId } from '../../content/developments.ts'
import type { State } from '../../model/state.ts'
import { closeTrade, openTrade } from '../phases/trade.ts'
import { move } from './move.ts'

export const confirm = move({
  schema: z.strictObject({ type: z.literal('confirm') }),
  stages: ['confirm'],
  list(_, out) {
    out.push({ type: 'confirm' })
  },
  apply(play, _, { rival }) {
    const { state, log } = play
    const { seat } = state
    const { offered, returned } = openTrade(state)
    handOver(state, offered, seat, rival)
    handOver(state, returned, rival, seat)
    log?.push({
      type: 'trade',
      seat,
      rival,
      gave: offered.length,
      got: returned.length,
      secret: { seats: [seat, rival], offered, returned },
    })
    return closeTrade(play)
  },
})

function handOver({ hands }: State, cards: readonly DevelopmentId[], from: Seat, to: Seat): void {
  for (const card of cards) remove(at(hands, from), card)
  at(hands, to).push(...cards)
}
