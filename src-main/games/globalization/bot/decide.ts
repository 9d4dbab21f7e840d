import { insureOrNot } from '../optional-rules/disaster-insurance/bot.ts'
import { pledge } from '../optional-rules/disaster-relief/bot.ts'
import type { Action } from '../rules/moves/index.ts'
import { bidOrPass, buyOrDecline, chooseCompany, payBid } from './auctions.ts'
import { payExpenses } from './debts.ts'
import type { Judge } from './judge.ts'
import { transact } from './transactions.ts'

/** The move of the seat that is to act. */
export function decide(judge: Judge): Action {
  const { stage } = judge.view
  switch (stage.name) {
    case 'expenses':
      return payExpenses(judge)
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
    case 'insurance':
      return insureOrNot(judge)
    case 'appeal':
      return pledge(judge, stage)
    case 'over':
      throw new RangeError('The game is over.')
  }
}
