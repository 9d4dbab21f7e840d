import type { Card } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { PERCEIVED_VALUE_PAYS } from '../content/figures.ts'
import { afterPerceivedValue } from '../model/payment.ts'
import { companyOf } from '../model/ruleset.ts'
import { daresLastLoan } from '../optional-rules/extended-banking-hours/bot.ts'
import type { Judge } from './judge.ts'
import type { Prospect } from './prospect.ts'

export interface Purchase {
  borrow: number
  spend: Card[]
  /** What it adds to the judge's worth, once it is paid for. */
  gain: number
}

/** The better of paying with as few Perceived Value cards as will do, and with all the idle ones of use. */
export function purchase(judge: Judge, gained: Prospect, price: number): Purchase | null {
  const { cards, idle } = gained.portfolio
  const needed = Math.max(0, Math.ceil((price - gained.cash - judge.credit) / PERCEIVED_VALUE_PAYS))
  if (needed > cards.length) return null
  const fewest = spending(judge, gained, price, needed)
  const useful = Math.min(idle, Math.ceil(price / PERCEIVED_VALUE_PAYS))
  if (useful <= needed) return fewest
  const most = spending(judge, gained, price, useful)
  return most.gain > fewest.gain ? most : fewest
}

function spending(judge: Judge, gained: Prospect, price: number, cards: number): Purchase {
  const due = afterPerceivedValue(price, cards)
  const borrow = loanFor(judge, gained, due)
  const paid = gained.paying(due - borrow, borrow, cards)
  const worth =
    judge.final && borrow > 0 && daresLastLoan(judge, paid)
      ? judge.worth(paid.paying(0, -borrow)) - borrow
      : judge.worth(paid)
  const gain = worth - judge.present
  return { borrow, spend: cards > 0 ? gained.portfolio.cards.slice(0, cards) : [], gain }
}

/** It borrows what its cash cannot cover, and more if it must keep some back. */
export function loanFor(judge: Judge, payer: Prospect, due: number): number {
  const free = Math.max(0, payer.cash - judge.cashToKeep(payer))
  return Math.min(judge.credit, Math.max(0, due - free))
}

/** What a company from the deck adds at its printed value. Nothing, if it is a bad buy or out of reach. */
export function bargain(judge: Judge, company: CompanyId): number {
  const bought = purchase(judge, judge.now.buying(company), companyOf(judge.ruleset, company).value)
  return Math.max(0, bought?.gain ?? 0)
}
