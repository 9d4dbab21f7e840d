import { at } from '../../../../engine/lists.ts'
import type { Option, PickField } from '../../../../engine/prompt.ts'
import { refusal, type Action } from '../../rules/moves/index.ts'
import { isBuilding, planRun } from '../previews/run.ts'
import type { Scene } from '../scene.ts'

function refusalOf(scene: Scene, drafts: readonly Action[]): string | null {
  if (drafts.length > 1 && drafts.every(isBuilding)) return planRun(scene, drafts).refusal
  return refusal(scene.ruleset, scene.view, at(drafts, 0))
}

/** For each choice of a field: why the draft would be refused with that one picked, or null. */
export function reasonsAgainst(
  scene: Scene,
  { type, key, choices }: PickField,
  drafts: readonly Action[],
): (string | null)[] {
  const draft = at(drafts, 0)
  const picks = drafts.flatMap((each): unknown => Reflect.get(each, key))
  // It may take more than one card to mend a draft, so none is ruled out while it is refused.
  if (type === 'many' && refusalOf(scene, drafts) !== null) return choices.map(() => null)

  return choices.map(({ value }) => {
    if (picks.includes(value)) return null
    if (type === 'many') {
      const more = [...new Set(picks), value]
      return refusalOf(
        scene,
        drafts.map((each) => ({ ...each, [key]: more })),
      )
    }
    // Beside a single pick, another may be meant in its place.
    return refusalOf(scene, [...(drafts.length > 1 ? drafts : []), { ...draft, [key]: value }])
  })
}

/** The option, with each choice off that its starting draft would be refused for. */
export function withChoicesJudged(scene: Scene, option: Option): Option {
  if (option.refusal) return option
  const fields = option.fields.map((field) => {
    if (field.type === 'amount') return field
    const reasons = reasonsAgainst(scene, field, [option.action as Action])
    const choices = field.choices.map((choice, index) => {
      const reason = reasons[index]
      return reason ? { ...choice, refusal: reason } : choice
    })
    return { ...field, choices }
  })
  return { ...option, fields }
}
