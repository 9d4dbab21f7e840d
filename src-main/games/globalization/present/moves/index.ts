import { listed } from '../../../../engine/words.ts'
import { cardName } from '../../content/assets.ts'
import { money } from '../../content/figures.ts'
import { drawWords } from '../../optional-rules/disaster-insurance/words.ts'
import { appealWords, pledgeWords } from '../../optional-rules/disaster-relief/words.ts'
import { streamlineWords } from '../../optional-rules/streamlining/words.ts'
import { isPaying, paymentFor, type Action } from '../../rules/moves/index.ts'
import type { Scene } from '../scene.ts'
import { bidWords } from './bid.ts'
import { brokerWords } from './broker.ts'
import { buildFactoryWords } from './build-factory.ts'
import { buildOfficeWords } from './build-office.ts'
import { buyWords } from './buy.ts'
import { chooseCompanyWords } from './choose-company.ts'
import { clearDisasterWords } from './clear-disaster.ts'
import { declineWords } from './decline.ts'
import { endTransactionsWords } from './end-transactions.ts'
import { goPublicWords } from './go-public.ts'
import { knockWords } from './knock.ts'
import type { Words } from './move-words.ts'
import { passWords } from './pass.ts'
import { payBidWords } from './pay-bid.ts'
import { payExpensesWords } from './pay-expenses.ts'
import { placeDisasterWords } from './place-disaster.ts'
import { privateAuctionWords } from './private-auction.ts'
import { repayWords } from './repay.ts'
import { sueWords } from './sue.ts'

/** In the order of the Transactions menu. */
export const WORDS = {
  payExpenses: payExpensesWords,
  buildOffice: buildOfficeWords,
  buildFactory: buildFactoryWords,
  goPublic: goPublicWords,
  broker: brokerWords,
  privateAuction: privateAuctionWords,
  sue: sueWords,
  placeDisaster: placeDisasterWords,
  repay: repayWords,
  knock: knockWords,
  streamline: streamlineWords,
  clearDisaster: clearDisasterWords,
  appeal: appealWords,
  endTransactions: endTransactionsWords,
  buy: buyWords,
  decline: declineWords,
  chooseCompany: chooseCompanyWords,
  bid: bidWords,
  pass: passWords,
  payBid: payBidWords,
  insure: drawWords,
  drawHalved: drawWords,
  pledge: pledgeWords,
} satisfies { [Type in Action['type']]: Words<Type> }

export function wordsOf(type: Action['type']): Words<Action['type']> {
  return WORDS[type]
}

/** The button's words, with the choices that the button leaves to the panel. */
export function moveName(scene: Scene, action: Action): string {
  const words = wordsOf(action.type)
  const deed = words.name?.(scene, action) ?? words.button(scene, action)
  if (!isPaying(action)) return deed
  const { spent, borrowed } = paymentFor(scene.ruleset, scene.view, scene.seat, scene.hand, action)
  const spending = spent.length > 0 ? `, spending ${listed(spent.map(cardName))}` : ''
  return `${deed}${spending}${borrowed > 0 ? `, borrowing ${money(borrowed)}` : ''}`
}
