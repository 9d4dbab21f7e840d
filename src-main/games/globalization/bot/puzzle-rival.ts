import { at, best } from '../../../engine/lists.ts'
import { cashIn } from '../content/assets.ts'
import { actor, handOf, mayBid, minimumBid } from '../model/queries.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import { candidates, type Action } from '../rules/moves/index.ts'

const PREMIUM = 10

/**
 * A rival whose every move can be foreseen. It has no weights, so that no retuning of the bots changes a puzzle.
 * The puzzles' briefings state its rule, and their solutions rest on it.
 */
export function puzzleRival(ruleset: Ruleset, view: View): Action {
  const { stage } = view
  const seat = actor(view)
  const cash = cashIn(handOf(view, seat))
  switch (stage.name) {
    case 'transactions': {
      const amount = Math.min(cash, at(view.players, seat).debt)
      if (amount > 0) return { type: 'repay', amount, spend: [] }
      return candidates(ruleset, view).find(({ type }) => type === 'knock') ?? { type: 'endTransactions' }
    }
    case 'choosing': {
      const open = stage.flipped.filter((company) => mayBid(ruleset, view, seat, company))
      const company = best(open.length > 0 ? open : stage.flipped, (id) => companyOf(ruleset, id).value)
      return { type: 'chooseCompany', company }
    }
    case 'bidding': {
      const amount = companyOf(ruleset, stage.company).value + PREMIUM
      return amount >= minimumBid(ruleset, stage) && amount <= cash
        ? { type: 'bid', amount }
        : { type: 'pass' }
    }
    case 'paying':
      return { type: 'payBid', borrow: null, spend: [] }
    case 'expenses':
      return { type: 'payExpenses', borrow: null }
    case 'insurance':
      return { type: 'drawHalved' }
    case 'appeal':
      return { type: 'pledge', amount: 0 }
    case 'privateAuction':
    case 'over':
      throw new RangeError(`A puzzle's rival is never asked at ${stage.name}.`)
  }
}
