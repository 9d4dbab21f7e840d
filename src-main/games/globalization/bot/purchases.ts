import { best } from '../../../engine/lists.ts'
import { cashIn, perceivedValueIn, type Card } from '../assets.ts'
import { credit } from '../books.ts'
import { PERCEIVED_VALUE_PAYS } from '../figures.ts'
import { cardsNeeded, planPayment } from '../payment.ts'
import type { Judge } from './judge.ts'
import { paying, type Prospect } from './prospect.ts'

export interface Purchase {
  spend: Card[]
  /** The judge's worth once it is paid for. */
  worth: number
}

/** The Perceived Value cards in hand, in the order that they can best be spared. */
export function spareFirst(judge: Judge, prospect: Prospect): Card[] {
  return [...new Set([...judge.idleCards(prospect), ...perceivedValueIn(prospect.hand)])]
}

/** The better of paying with as few Perceived Value cards as will do, and with all that are of use. */
export function purchase(judge: Judge, gained: Prospect, price: number): Purchase | null {
  const { seat, hand } = judge.now
  const cards = spareFirst(judge, gained)
  const needed = cardsNeeded(price, cashIn(hand) + credit(judge.ruleset, judge.view, seat), cards)
  if (!needed) return null
  const useful = judge.idleCards(gained).slice(0, Math.ceil(price / PERCEIVED_VALUE_PAYS))
  const ways = (useful.length > needed.length ? [needed, useful] : [needed]).map((spend) => {
    const payment = planPayment(price, hand, { borrow: null, spend })
    return { spend, worth: judge.worth(paying(gained, payment)) }
  })
  return best(ways, ({ worth }) => worth)
}
