import { companyOf } from '../../model/ruleset.ts'
import { candidates, refusal, type Action } from '../../rules/moves/index.ts'
import { lowestBid } from '../auctions.ts'
import type { Judge } from '../judge.ts'
import { purchase } from '../purchases.ts'
import { movesAmong, urgency } from '../transactions.ts'

/** Each one costs a set of rollouts. */
const MOST = 3

export function alternatives(judge: Judge, action: Action): Action[] {
  const { ruleset, view } = judge
  return listed(judge, action)
    .filter((other) => refusal(ruleset, view, other) === null)
    .slice(0, MOST)
}

function listed(judge: Judge, action: Action): Action[] {
  const { ruleset, view, now } = judge
  const { stage } = view
  const legal = candidates(ruleset, view)
  switch (stage.name) {
    case 'transactions': {
      const ranked = movesAmong(judge, legal).sort(
        (one, other) => urgency(judge, other) - urgency(judge, one),
      )
      const moves = [...legal.filter(({ type }) => type === 'knock'), ...ranked.map((move) => move.action)]
      const others = moves.filter((other) => JSON.stringify(other) !== JSON.stringify(action))
      return others.filter(({ type }, place) => others.findIndex((other) => other.type === type) === place)
    }
    case 'privateAuction': {
      if (action.type === 'buy') return [{ type: 'decline' }]
      const bought = purchase(judge, now.buying(stage.company), companyOf(ruleset, stage.company).value)
      return bought ? [{ type: 'buy', borrow: bought.borrow, spend: bought.spend }] : []
    }
    case 'bidding':
      return [action.type === 'bid' ? { type: 'pass' } : { type: 'bid', amount: lowestBid(judge, stage) }]
    default:
      return legal
  }
}
