import type { Sentence } from '../../../../engine/sentence.ts'
import { money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import type { EventOf } from '../../model/events.ts'
import { priceOf, type Action } from '../../rules/moves/index.ts'
import { conjugate, terms, type Voice } from '../log/voice.ts'
import { paying, priceText } from '../previews/details.ts'
import { moneyField, spendable, spendField } from '../prompts/paying.ts'
import { plain } from '../prompts/verb.ts'
import { figure, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const repayWords: Words<'repay', 'repaid'> = {
  verb(scene) {
    const { debt, cash } = scene.holdings
    const spend = cash > 0 ? [] : spendable(scene).slice(0, 1)
    const reach = (cards: number) => Math.min(debt, Math.max(1, cash + cards * PERCEIVED_VALUE_PAYS))
    const action: Action = { type: 'repay', amount: reach(spend.length), spend }
    const max = Math.max(1, reach(scene.holdings.cards.length))
    const adds = { key: 'amount', base: cash, each: PERCEIVED_VALUE_PAYS }
    const option = plain(scene, { id: 'repay', label: 'Repay', icon: 'debt' }, action, [
      moneyField({ key: 'amount', label: 'Repay', min: 1, max, step: 5 }),
      ...spendField(scene).map((field) => ({ ...field, adds })),
    ])
    return option.refusal && debt > 0 ? { ...option, refusal: 'You have nothing to repay with.' } : option
  },
  button: (scene, action) => `Repay ${priceText(scene, action)}`,
  preview: (scene, action) =>
    paying(scene, action, { repaid: priceOf(scene.ruleset, scene.view, scene.seat, action) }),
  muddle(scene, action) {
    const price = priceOf(scene.ruleset, scene.view, scene.seat, action)
    return price > action.amount
      ? `What you have ticked repays ${money(price)}. Raise the amount, or untick it.`
      : null
  },
  lines: {
    repaid: (voice, event) => ({ sentence: repaid(voice, event) }),
  },
}

function repaid({ audience, does }: Voice, { seat, payment, debtLeft }: EventOf<'repaid'>): Sentence {
  const owes = conjugate(audience, seat, 'owe')
  const left = debtLeft > 0 ? `still ${owes} ${money(debtLeft)}` : `${owes} nothing`
  return say`${does(seat, 'repay')} ${figure(payment.price, 'good')}${terms(payment)}, and ${left}.`
}
