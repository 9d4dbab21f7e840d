import type { Bots, Setup } from '../../../engine/module.ts'
import type { Action } from '../actions.ts'
import { rulesetOf, type Ruleset } from '../ruleset.ts'
import type { View } from '../state.ts'
import type { GlobalizationTypes } from '../present/types.ts'
import { bidOrPass, buyOrDecline, chooseCompany, payBid } from './auctions.ts'
import { Judge } from './judge.ts'
import { transact } from './transactions.ts'
import { NORMAL_WEIGHTS, type Weights } from './weights.ts'

export function bots(setup: Setup): Bots<GlobalizationTypes> {
  const ruleset = rulesetOf(setup)
  return { normal: (view) => decide(ruleset, view, NORMAL_WEIGHTS) }
}

/** The move of the seat that is to act, from its own view. */
export function decide(ruleset: Ruleset, view: View, weights: Weights): Action {
  const { stage } = view
  if (stage.name === 'expenses') return { type: 'payExpenses', borrow: null }
  const judge = new Judge(ruleset, view, weights)
  switch (stage.name) {
    case 'transactions':
      return transact(judge)
    case 'privateAuction':
      return buyOrDecline(judge, stage.company)
    case 'choosing':
      return chooseCompany(judge, stage.flipped)
    case 'bidding':
      return bidOrPass(judge, stage)
    case 'paying':
      return payBid(judge, stage.company, stage.price)
    case 'over':
      throw new RangeError('The game is over.')
  }
}
