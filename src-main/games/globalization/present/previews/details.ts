import type { Fact, Preview } from '../../../../engine/prompt.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { planPayment, type Payment } from '../../model/payment.ts'
import { isFinalRound, isTransacting } from '../../model/queries.ts'
import type { Order } from '../../orders/order.ts'
import { paymentFor, priceOf, type PayingAction } from '../../rules/moves/index.ts'
import { cardsFor } from '../prompts/paying.ts'
import { hasOrder, type Scene } from '../scene.ts'
import { consequences, type Change } from './outlook.ts'

export type Details = Partial<Pick<Preview<Order>, 'facts' | 'odds' | 'warning' | 'keep'>>

export function priceText({ ruleset, view, seat }: Scene, action: PayingAction): string {
  return money(priceOf(ruleset, view, seat, action))
}

/** All that apply, the gravest first. */
export function warnings(...all: (string | null | undefined | false)[]): Pick<Details, 'warning'> {
  const warning = all.filter(Boolean).join(' ')
  return warning ? { warning } : {}
}

export function byOrder(value: string): Fact {
  return { label: 'Your standing order', value }
}

/** What comes of paying for an action that makes this change. */
export function paying(scene: Scene, action: PayingAction, change: Change): Details {
  const { ruleset, view, seat, hand } = scene
  return settling(scene, { payment: paymentFor(ruleset, view, seat, hand, action), ...change })
}

export function winningAt(scene: Scene, company: CompanyId, price: number): Details & { facts: Fact[] } {
  const payment = planPayment(price, scene.hand, { borrow: null, spend: cardsFor(scene, price) })
  return settling(scene, { payment, gains: company })
}

export function settling(scene: Scene, change: Change & { payment: Payment }): Details & { facts: Fact[] } {
  const { ruleset, view, seat, holdings } = scene
  const { spent, price, cash, borrowed } = change.payment
  const { facts, warning } = consequences(scene, change)
  const repaid = Math.min(holdings.debt + borrowed, holdings.cash - cash)
  if (borrowed > 0 && repaid > 0 && hasOrder(scene, 'repay') && isTransacting(view, seat))
    facts.push(byOrder(`repays ${money(repaid)} before the auction`))

  const isLastLoan = borrowed > 0 && isFinalRound(ruleset, view)
  const lost = spent.length * PERCEIVED_VALUE_PAYS - (price - cash - borrowed)
  return {
    facts,
    ...warnings(
      warning ?? (isLastLoan && 'Unless you repay this loan before the game ends, you cannot win.'),
      lost > 0 && `Perceived Value cards give no change, so ${money(lost)} is lost.`,
    ),
  }
}
