import type { AmountField, Choice, Field, Option, PickField } from '../../../../engine/prompt.ts'
import { cardName, perceivedValueIn, type Card } from '../../content/assets.ts'
import { money, PERCEIVED_VALUE_MATCHED, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { credit } from '../../model/finances.ts'
import { cardsNeeded } from '../../model/payment.ts'
import { priceOf, refusal, type Action, type PayingAction } from '../../rules/moves/index.ts'
import { cardKey, targetOf } from '../keys.ts'
import { matchedCards, type Scene } from '../scene.ts'

type Purchase = Extract<PayingAction, { borrow: unknown; spend: unknown }>

/** Cash first, a loan for the rest, and no Perceived Value card. */
export function usualTerms(): { borrow: null; spend: Card[] } {
  return { borrow: null, spend: [] }
}

/** The Perceived Value cards in hand, those that score nothing first. */
export function spendable(scene: Scene): Card[] {
  const matched = matchedCards(scene)
  const held = perceivedValueIn(scene.hand)
  return [...held.filter((card) => !matched.includes(card)), ...matched]
}

/** The Perceived Value cards without which a price cannot be met. Usually none. */
export function cardsFor(scene: Scene, price: number): Card[] {
  const { ruleset, view, seat, holdings } = scene
  const funds = holdings.cash + credit(ruleset, view, seat)
  if (price <= funds) return []
  const offered = spendable(scene)
  return cardsNeeded(price, funds, offered) ?? offered
}

export function withCardsNeeded(scene: Scene, action: Purchase): Purchase {
  return { ...action, spend: cardsFor(scene, priceOf(scene.ruleset, scene.view, scene.seat, action)) }
}

export function moneyField(range: Pick<AmountField, 'key' | 'label' | 'min' | 'max' | 'step'>): AmountField {
  return { type: 'amount', ...range, prefix: '$', suffix: 'M' }
}

export function borrowField({ ruleset, view, seat }: Scene, price: number): Field[] {
  const max = Math.min(price, credit(ruleset, view, seat))
  if (max === 0) return []
  return [moneyField({ key: 'borrow', label: 'Borrow', min: 0, max, step: 5 })]
}

export function spendField(scene: Scene): PickField[] {
  const matched = matchedCards(scene)
  const choices = perceivedValueIn(scene.hand).map((card): Choice => ({
    value: card,
    label: cardName(card),
    icon: cardKey(card),
    target: targetOf.card(card),
    ...(matched.includes(card) && { detail: `scoring ${money(PERCEIVED_VALUE_MATCHED)}` }),
  }))
  if (choices.length === 0) return []
  return [{ type: 'many', key: 'spend', label: `Spend for ${money(PERCEIVED_VALUE_PAYS)} each`, choices }]
}

/** The ways to pay for a purchase, other than cash. */
export function termsFields(scene: Scene, price: number): Field[] {
  return price === 0 ? [] : [...borrowField(scene, price), ...spendField(scene)]
}

/** Adds the rules' reason, if they refuse the action. */
export function judged<Item extends object>(
  { ruleset, view }: Scene,
  action: Action,
  item: Item,
): Item & Pick<Option, 'refusal'> {
  const reason = refusal(ruleset, view, action)
  return reason === null ? item : { ...item, refusal: reason }
}
