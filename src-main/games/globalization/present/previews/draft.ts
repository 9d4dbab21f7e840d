import { at } from '../../../../engine/lists.ts'
import type { DraftPreview, Option } from '../../../../engine/prompt.ts'
import { counted } from '../../../../engine/words.ts'
import { money } from '../../content/figures.ts'
import type { Order } from '../../orders/order.ts'
import type { Action } from '../../rules/moves/index.ts'
import { wordsOf } from '../moves/index.ts'
import { reasonsAgainst } from '../prompts/choices.ts'
import type { Scene } from '../scene.ts'
import { settling } from './details.ts'
import { preview } from './index.ts'
import { isBuilding, planRun, type Building } from './run.ts'

export function previewDraft(scene: Scene, { fields }: Option, drafts: Action[]): DraftPreview<Order> {
  const picked = fields.filter((field) => field.type !== 'amount')
  const off = Object.fromEntries(picked.map((field) => [field.key, reasonsAgainst(scene, field, drafts)]))
  if (drafts.length > 1 && drafts.every(isBuilding)) return { ...previewRun(scene, drafts), off }

  const action = at(drafts, 0)
  const single = preview(scene, action)
  const muddle = single.refusal ? null : wordsOf(action.type).muddle?.(scene, action)
  return muddle ? { refusal: muddle, confirm: single.confirm, facts: [], off } : { ...single, off }
}

function previewRun(scene: Scene, drafts: Building[]): DraftPreview<Order> {
  const offices = drafts.flatMap((draft) => ('region' in draft ? draft.region : []))
  const factories = drafts.flatMap((draft) => ('company' in draft ? draft.company : []))
  const deed =
    offices.length > 0
      ? `Open ${counted(offices.length, 'office')}`
      : `Build ${counted(factories.length, 'factory', 'factories')}`
  const plan = planRun(scene, drafts)
  if (plan.refusal !== null) return { refusal: plan.refusal, confirm: deed, facts: [] }
  const { run, payment } = plan
  const details = settling(scene, { payment, offices, ...(factories.length > 0 && { factories }) })
  return { refusal: null, confirm: `${deed} for ${money(payment.price)}`, run, ...details }
}
