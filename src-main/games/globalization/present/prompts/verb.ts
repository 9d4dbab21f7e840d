import type { Choice, Field, Option } from '../../../../engine/prompt.ts'
import type { CompanyId } from '../../content/companies.ts'
import { regionName, type RegionId } from '../../content/regions.ts'
import { hasOffice, seatsWithOffice } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { refusal, type Action } from '../../rules/moves/index.ts'
import { industryIcon, targetOf } from '../keys.ts'
import type { Scene } from '../scene.ts'
import { judged } from './paying.ts'

type Heading = Pick<Option, 'id' | 'label' | 'icon' | 'target' | 'hotkey'>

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
  /** Several objects may be picked at once. */
  several?: true
}

export function plain(scene: Scene, heading: Heading, action: Action, fields: Field[] = []): Option {
  return judged(scene, action, { ...heading, action, fields })
}

/** Starts on the first object that is allowed. With none, the verb is off for the first one's reason. */
export function verb(scene: Scene, spec: Verb): Option {
  const { key, question, objects, choice, action, none, several, terms = [], ...heading } = spec
  const allowed = objects.find((object) => refusal(scene.ruleset, scene.view, action(object)) === null)
  const start = action(allowed ?? objects[0] ?? 0)
  const field: Field = {
    type: 'one',
    key,
    label: question,
    choices: objects.map(choice),
    ...(several && { several }),
  }
  const option = plain(scene, heading, start, [field, ...terms])
  return objects.length === 0 && none ? { ...option, refusal: none } : option
}

export function regionChoice(region: RegionId): Choice {
  return { value: region, label: regionName(region), target: targetOf.region(region) }
}

export function companyChoice({ ruleset }: Scene, id: CompanyId): Choice {
  const company = companyOf(ruleset, id)
  return { value: id, label: company.name, icon: industryIcon(company), target: targetOf.company(id) }
}

export const NO_COMPANY = 'You own no company.'

/** How well a Disaster there suits the player: it should strike rivals, and spare them. */
export function advantage({ view, seat }: Scene, region: RegionId): number {
  return hasOffice(view, seat, region) ? -1 : seatsWithOffice(view, region).length
}
