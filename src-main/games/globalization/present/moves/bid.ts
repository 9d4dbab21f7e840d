import { at } from '../../../../engine/lists.ts'
import { listed } from '../../../../engine/words.ts'
import { cardName } from '../../content/assets.ts'
import { money } from '../../content/figures.ts'
import { credit } from '../../model/finances.ts'
import { onOffer, stageOf } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { bidOrder } from '../../orders/order.ts'
import { byOrder, warnings, winningAt } from '../previews/details.ts'
import { outlook } from '../previews/outlook.ts'
import { cardsFor } from '../prompts/paying.ts'
import { hasOrder } from '../scene.ts'
import { publicPeril } from '../threats/peril.ts'
import { figure, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const bidWords: Words<'bid', 'bid'> = {
  button: (_scene, { amount }) => `Bid ${money(amount)}`,
  preview(scene, { amount }) {
    const company = at(onOffer(scene.view.stage), 0)
    const cards = cardsFor(scene, amount).map(cardName)
    const { facts, warning } = winningAt(scene, company, amount)
    const isPaidForThem = hasOrder(scene, 'pay-in-cash') && amount <= scene.holdings.cash
    return {
      facts: isPaidForThem ? [...facts, byOrder('pays in cash if you win')] : facts,
      ...warnings(warning, cards.length > 0 && `To pay this bid you would have to spend ${listed(cards)}.`),
      keep: {
        label: 'Bid for me, step by step, up to this amount',
        order: bidOrder(scene.view, company, amount),
        confirm: `Bid up to ${money(amount)}`,
      },
    }
  },
  publicFacts: ({ ruleset, view, seat }) => [
    { label: 'Company value', value: money(companyOf(ruleset, stageOf(view, 'bidding').company).value) },
    { label: 'You may borrow', value: money(credit(ruleset, view, seat)) },
  ],
  publicWarning: (scene) =>
    publicPeril(scene, outlook(scene, { gains: stageOf(scene.view, 'bidding').company }).table),
  lines: {
    bid: ({ does }, event) => ({ sentence: say`${does(event.seat, 'bid')} ${figure(event.amount)}.` }),
  },
}
