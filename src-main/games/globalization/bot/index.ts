import type { Bots, Setup } from '../../../engine/module.ts'
import { softmax } from '../../../engine/softmax.ts'
import { holdingsOf, netWorth } from '../net-worth.ts'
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
  const normal = (view: View) => decide(ruleset, view, NORMAL_WEIGHTS)
  return {
    easy: (view) => decide(ruleset, view, { ...NORMAL_WEIGHTS, reclaim: 0, rivalry: 0, companyPromise: 0 }),
    normal,
    hard: {
      choose: normal,
      plan: (view) => ({ moves: [normal(view)], work: 0 }),
      settled: (start, state) => state.round > start.round,
      evaluate: (state) =>
        softmax(
          state.players.map(({ hand }, seat) => netWorth(ruleset, holdingsOf(state, seat, hand)) / 200),
        ),
      reason: () => 'It leaves you the highest worth.',
    },
  }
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
