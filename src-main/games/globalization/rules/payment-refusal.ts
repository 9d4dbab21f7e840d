import { capitalised } from '../../../engine/words.ts'
import { cardName, cashIn, holds, PERCEIVED_VALUE_CARDS, type Cards } from '../content/assets.ts'
import { money } from '../content/figures.ts'
import { againstLoans, credit } from '../model/finances.ts'
import { afterPerceivedValue, planPayment, type Payment, type Terms } from '../model/payment.ts'
import type { Actor } from '../model/play.ts'

/** The unused credit, or why the Bank is closed. */
type Limit = number | string

/** Why the player cannot pay on these terms, or null. */
export function paymentRefusal(
  { ruleset, view, seat, hand }: Actor,
  price: number,
  terms: Terms,
): string | null {
  const payment = planPayment(price, hand, terms)
  const limit = againstLoans(ruleset, view, seat) ?? credit(ruleset, view, seat)
  const againstFunds =
    terms.borrow === null ? againstPrice(hand, payment, limit) : againstLoan(payment, limit)
  return againstCards(hand, payment) ?? againstFunds ?? againstCash(hand, payment)
}

function againstCards(hand: Readonly<Cards>, { price, spent }: Payment): string | null {
  for (const [place, card] of spent.entries()) {
    if (!PERCEIVED_VALUE_CARDS.includes(card)) return `${cardName(card)} is not a Perceived Value card.`
    if (!holds(hand, card)) return `You do not hold that ${cardName(card)} card.`
    if (spent.indexOf(card) < place) return `That ${cardName(card)} card can be spent only once.`
  }
  if (spent.length === 0 || afterPerceivedValue(price, spent.length - 1) > 0) return null
  if (price === 0) return 'This costs nothing, so keep your Perceived Value cards.'
  return `Fewer Perceived Value cards would cover ${money(price)}.`
}

function againstPrice(
  hand: Readonly<Cards>,
  { price, spent, borrowed }: Payment,
  limit: Limit,
): string | null {
  const closed = typeof limit === 'string'
  if (borrowed <= (closed ? 0 : limit)) return null
  const cost =
    spent.length > 0
      ? `That leaves ${money(afterPerceivedValue(price, spent.length))} to pay`
      : `That costs ${money(price)}`
  const loans = closed ? `and ${limit}` : `and can borrow ${money(limit)}`
  return `${cost}. You have ${money(cashIn(hand))} in cash, ${loans}.`
}

function againstLoan({ price, spent, borrowed }: Payment, limit: Limit): string | null {
  if (borrowed === 0) return null
  if (typeof limit === 'string') return `${capitalised(limit)}.`
  const due = afterPerceivedValue(price, spent.length)
  if (borrowed > due) return `A loan cannot be more than the ${money(due)} that there is to pay.`
  return borrowed > limit ? `You can borrow at most ${money(limit)}.` : null
}

function againstCash(hand: Readonly<Cards>, { cash }: Payment): string | null {
  const held = cashIn(hand)
  return cash > held ? `That takes ${money(cash)} in cash, and you have ${money(held)}.` : null
}
