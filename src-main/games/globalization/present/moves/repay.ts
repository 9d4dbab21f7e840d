import type { Sentence } from '../../../../engine/sentence.ts'
import { money } from '../../content/figures.ts'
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
    const action: Action = { type: 'repay', amount: Math.min(debt, Math.max(1, cash)), spend }
    const amount = moneyField({ key: 'amount', label: 'Repay', min: 1, max: Math.max(1, debt), step: 5 })
    const option = plain(scene, { id: 'repay', label: 'Repay', icon: 'debt' }, action, [
      amount,
      ...spendField(scene),
    ])
    return option.refusal && debt > 0 ? { ...option, refusal: 'You have nothing to repay with.' } : option
  },
  button: (scene, action) => `Repay ${priceText(scene, action)}`,
  preview: (scene, action) =>
    paying(scene, action, { repaid: priceOf(scene.ruleset, scene.view, scene.seat, action) }),
  lines: {
    repaid: (voice, event) => ({ sentence: repaid(voice, event) }),
  },
}

function repaid({ audience, does }: Voice, { seat, payment, debtLeft }: EventOf<'repaid'>): Sentence {
  const owes = conjugate(audience, seat, 'owe')
  const left = debtLeft > 0 ? `still ${owes} ${money(debtLeft)}` : `${owes} nothing`
  return say`${does(seat, 'repay')} ${figure(payment.price, 'good')}${terms(payment)}, and ${left}.`
}
