import { z } from 'zod'
import { money } from '../../content/figures.ts'
import { spendingPower } from '../../model/finances.ts'
import { leftOf, minimumBid, stageOf } from '../../model/queries.ts'
import { callForBids } from '../auction.ts'
import { amount } from '../fields.ts'
import { move } from './move.ts'

const RAISES = [0, 5, 20]

export const bid = move({
  schema: z.strictObject({ type: z.literal('bid'), amount }),
  stages: ['bidding'],
  list({ ruleset, view, seat, hand }, out) {
    const least = minimumBid(ruleset, stageOf(view, 'bidding'))
    const most = spendingPower(ruleset, view, seat, hand)
    for (const raise of RAISES) if (least + raise <= most) out.push({ type: 'bid', amount: least + raise })
  },
  publicRefusal(ruleset, table, { amount }) {
    const least = minimumBid(ruleset, stageOf(table, 'bidding'))
    return amount < least ? `The lowest bid is ${money(least)}.` : null
  },
  refusal({ ruleset, view, seat, hand }, { amount }) {
    const most = spendingPower(ruleset, view, seat, hand)
    return amount > most ? `You can pay at most ${money(most)}.` : null
  },
  apply(play, { amount }) {
    const bidding = stageOf(play.state, 'bidding')
    const { bidder: seat, company } = bidding
    bidding.high = { seat, amount }
    if (!play.ruleset.passIsFinal) bidding.passed = []
    play.log?.push({ type: 'bid', seat, company, amount })
    callForBids(play, bidding, leftOf(play.state, seat))
  },
})
