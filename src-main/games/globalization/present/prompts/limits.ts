import type { EarlyQuestion } from '../../../../engine/presenter.ts'
import type { Prompt } from '../../../../engine/prompt.ts'
import { money } from '../../content/figures.ts'
import { mayBid } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import type { Bidding } from '../../model/state.ts'
import { limitOrder } from '../../orders/order.ts'
import { preview } from '../previews/index.ts'
import { hasOrder, type Scene } from '../scene.ts'
import type { GlobalizationTypes } from '../types.ts'
import { biddingPrompt } from './auctions.ts'

/** A limit can be set on each company on show that the seat could yet bid for. */
export function limitQuestions(scene: Scene): EarlyQuestion<GlobalizationTypes>[] {
  const { ruleset, view, seat } = scene
  return auctionsAhead(scene)
    .filter(({ company }) => mayBid(ruleset, view, seat, company))
    .map((stage) => limitQuestion({ ...scene, view: { ...view, stage } }, stage))
}

/** Each as it would stand if the seat were asked now. */
function auctionsAhead(scene: Scene): Bidding[] {
  const { ruleset, view, seat: bidder } = scene
  const { stage } = view
  if (stage.name === 'choosing')
    return stage.flipped.map((company) => ({ name: 'bidding', company, bidder, high: null, passed: [] }))
  if (stage.name !== 'bidding' || hasOrder(scene, 'bid')) return []
  return ruleset.passIsFinal && stage.passed.includes(bidder) ? [] : [{ ...stage, bidder }]
}

function limitQuestion(scene: Scene, bidding: Bidding): EarlyQuestion<GlobalizationTypes> {
  const { ruleset, view } = scene
  const { name } = companyOf(ruleset, bidding.company)
  const orderFor = (limit: number) => limitOrder(view, bidding.company, limit)
  return {
    key: orderFor(0).id,
    label: `Set a limit for ${name}`,
    prompt: () => asLimit(biddingPrompt(scene, bidding)),
    preview(action) {
      const limit = action.type === 'bid' ? action.amount : 0
      const confirm = limit > 0 ? `Bid up to ${money(limit)}` : 'Pass'
      return { ...preview(scene, action), confirm, keep: { label: confirm, order: orderFor(limit) } }
    },
  }
}

function asLimit(prompt: Prompt): Prompt {
  return {
    ...prompt,
    kind: 'limit',
    eyebrow: 'Public auction · your secret limit',
    options: prompt.options.map((option) =>
      option.id === 'bid'
        ? {
            ...option,
            label: 'Bid for me',
            summary: 'the least that leads, up to a limit',
            fields: option.fields.map((field) => ({ ...field, label: 'Your limit' })),
          }
        : option,
    ),
  }
}
