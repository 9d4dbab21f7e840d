import { at } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import { isPaying, paymentFor, type PayingAction } from '../payment.ts'
import { actor } from '../table.ts'
import type { Play } from '../types.ts'
import { insure } from '../variations/disaster-insurance.ts'
import { appeal, pledge } from '../variations/disaster-relief.ts'
import { streamline } from '../variations/streamlining.ts'
import { broker, clearDisaster, placeDisaster, sue } from './action-cards.ts'
import { payExpenses } from './expenses.ts'
import { collectRevenue } from './flow.ts'
import { buy, decline, holdPrivateAuction } from './private-auction.ts'
import { bid, chooseCompany, pass, payBid } from './public-auction.ts'
import { buildFactory, buildOffice, endTransactions, goPublic, knock, repay } from './transactions.ts'

export function apply(play: Play, action: Action): void {
  if (isPaying(action)) applyPaying(play, action)
  else applyFree(play, action)
}

function applyPaying(play: Play, action: PayingAction): void {
  const { ruleset, state } = play
  const seat = actor(state)
  const payment = paymentFor(ruleset, state, seat, at(state.players, seat).hand, action)
  switch (action.type) {
    case 'payExpenses':
      payExpenses(play, payment)
      break
    case 'buildOffice':
      buildOffice(play, action.region, payment)
      break
    case 'buildFactory':
      buildFactory(play, action.company, payment)
      break
    case 'broker':
      broker(play, action.company, payment)
      break
    case 'repay':
      repay(play, payment)
      break
    case 'buy':
      buy(play, payment)
      break
    case 'payBid':
      payBid(play, payment)
      break
    case 'streamline':
      streamline(play, action, payment)
      break
  }
}

function applyFree(play: Play, action: Exclude<Action, PayingAction>): void {
  switch (action.type) {
    case 'sue':
      sue(play, action.rival)
      break
    case 'placeDisaster':
      placeDisaster(play, action.region)
      break
    case 'clearDisaster':
      clearDisaster(play, action.region)
      break
    case 'privateAuction':
      holdPrivateAuction(play, action.card)
      break
    case 'goPublic':
      goPublic(play, action.company)
      break
    case 'knock':
      knock(play)
      break
    case 'endTransactions':
      endTransactions(play)
      break
    case 'decline':
      decline(play)
      break
    case 'chooseCompany':
      chooseCompany(play, action.company)
      break
    case 'bid':
      bid(play, action.amount)
      break
    case 'pass':
      pass(play)
      break
    case 'insure':
      insure(play)
      break
    case 'drawHalved':
      collectRevenue(play)
      break
    case 'appeal':
      appeal(play, action)
      break
    case 'pledge':
      pledge(play, action.amount)
      break
  }
}
