import type { Choice, Field, Option } from '../../../../engine/prompt.ts'
import type { Action } from '../../actions.ts'
import { companyOf, type CompanyId } from '../../companies.ts'
import { regionName, type RegionId } from '../../world.ts'
import { industryIcon, targetOf } from '../keys.ts'
import { judged } from '../paying.ts'
import type { Scene } from '../scene.ts'

type Heading = Pick<Option, 'id' | 'label' | 'icon' | 'target'>

/** A verb that takes an object: a region, a company, a rival or a card. */
interface Verb extends Heading {
  /** The key of the action that names the object, and the words above the choices. */
  key: string
  question: string
  /** The likeliest first. */
  objects: readonly number[]
  choice: (object: number) => Choice
  action: (object: number) => Action
  /** Why the verb is off when it has no objects. */
  none?: string
  terms?: Field[]
}

export function plain(scene: Scene, heading: Heading, action: Action, fields: Field[] = []): Option {
  return judged(scene, action, { ...heading, action, fields })
}

/** Starts on the first object that is allowed. With none, the verb is off for the first one's reason. */
export function verb(scene: Scene, spec: Verb): Option {
  const { key, question, objects, choice, action, none, terms = [], ...heading } = spec
  const choices = objects.map((object) => judged(scene, action(object), choice(object)))
  const allowed = choices.findIndex(({ refusal }) => refusal === undefined)
  const start = action(objects[Math.max(0, allowed)] ?? 0)
  const option = plain(scene, heading, start, [{ type: 'one', key, label: question, choices }, ...terms])
  return objects.length === 0 && none ? { ...option, refusal: none } : option
}

export function regionChoice(region: RegionId): Choice {
  return { value: region, label: regionName(region), target: targetOf.region(region) }
}

export function companyChoice({ ruleset }: Scene, id: CompanyId): Choice {
  const company = companyOf(ruleset, id)
  return { value: id, label: company.name, icon: industryIcon(company), target: targetOf.company(id) }
}
