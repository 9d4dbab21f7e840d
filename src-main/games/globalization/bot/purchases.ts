import { best } from '../../../engine/lists.ts'
import { perceivedValueIn, type Card, type Cards } from '../assets.ts'
import { credit } from '../books.ts'
import { PERCEIVED_VALUE_PAYS } from '../figures.ts'
import { afterPerceivedValue, cardsNeeded, planPayment } from '../payment.ts'
import type { Judge } from './judge.ts'
import { paying, type Prospect } from './prospect.ts'

export interface Purchase {
  terms: { borrow: number; spend: Card[] }
  /** The judge's worth once it is paid for. */
  worth: number
}

/** The Perceived Value cards in hand, in the order that they can best be spared. */
export function spareFirst(idle: readonly Card[], hand: Readonly<Cards>): Card[] {
  return idle.concat(perceivedValueIn(hand).filter((card) => !idle.includes(card)))
}

/** The better of paying with as few Perceived Value cards as will do, and with all that are of use. */
export function purchase(judge: Judge, gained: Prospect, price: number): Purchase | null {
  const { seat, hand, cash } = judge.now
  const idle = judge.idleCards(gained)
  const cards = spareFirst(idle, hand)
  const canBorrow = credit(judge.ruleset, judge.view, seat)
  const needed = cardsNeeded(price, cash + canBorrow, cards)
  if (!needed) return null
  const useful = idle.slice(0, Math.ceil(price / PERCEIVED_VALUE_PAYS))
  const freeCash = Math.max(0, cash - judge.cashToKeep(gained))
  const ways = (useful.length > needed.length ? [needed, useful] : [needed]).map((spend) => {
    const short = afterPerceivedValue(price, spend.length) - freeCash
    const terms = { borrow: Math.min(canBorrow, Math.max(0, short)), spend }
    return { terms, worth: judge.worth(paying(gained, planPayment(price, hand, terms))) }
  })
  return best(ways, ({ worth }) => worth)
}
