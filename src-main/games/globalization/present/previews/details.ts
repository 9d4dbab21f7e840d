import type { Fact, Preview } from '../../../../engine/prompt.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { planPayment } from '../../model/payment.ts'
import { isFinalRound } from '../../model/queries.ts'
import type { Order } from '../../orders/order.ts'
import { paymentFor, priceOf, type PayingAction } from '../../rules/moves/index.ts'
import { cardsFor } from '../prompts/paying.ts'
import type { Scene } from '../scene.ts'
import { consequences, type Change } from './outlook.ts'

export type Details = Partial<Pick<Preview<Order>, 'facts' | 'odds' | 'warning' | 'keep'>>

export function priceText({ ruleset, view, seat }: Scene, action: PayingAction): string {
  return money(priceOf(ruleset, view, seat, action))
}

/** What comes of paying for an action that makes this change. */
export function paying(scene: Scene, action: PayingAction, change: Change): Details {
  const { ruleset, view, seat, hand } = scene
  const payment = paymentFor(ruleset, view, seat, hand, action)
  const facts = consequences(scene, { payment, ...change })
  const lost = payment.spent.length * PERCEIVED_VALUE_PAYS - payment.price
  if (lost > 0) return { facts, warning: `Perceived Value cards give no change, so ${money(lost)} is lost.` }
  if (payment.borrowed === 0 || !isFinalRound(ruleset, view)) return { facts }
  return { facts, warning: 'Unless you repay this loan before the game ends, you cannot win.' }
}

export function winningAt(scene: Scene, company: CompanyId, price: number): Fact[] {
  const payment = planPayment(price, scene.hand, { borrow: null, spend: cardsFor(scene, price) })
  return consequences(scene, { payment, gains: company })
}
