import type { Field, Option } from '../../../../engine/prompt.ts'
import { listedPieces } from '../../../../engine/sentence.ts'
import { listed } from '../../../../engine/words.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { expenses } from '../../model/finances.ts'
import { hasTurnToCome } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { Table } from '../../model/state.ts'
import type { CompanyCard } from '../../present/board-types.ts'
import { cost } from '../../present/log/voice.ts'
import type { Words } from '../../present/moves/move-words.ts'
import { paying, priceText, warnings } from '../../present/previews/details.ts'
import { borrowField } from '../../present/prompts/paying.ts'
import { companyChoice, verb } from '../../present/prompts/verb.ts'
import type { Scene } from '../../present/scene.ts'
import { say, term } from '../../present/words.ts'
import {
  cheapest,
  partnersOf,
  stackable,
  stackOf,
  stacksAfter,
  streamlining,
  STREAMLINING_PRICE,
} from './rule.ts'

export const streamlineWords: Words<'streamline', 'streamlined'> = {
  lateVerb: streamlineVerb,
  button: (scene, action) => `Streamline for ${priceText(scene, action)}`,
  name({ ruleset }, { company, onto }) {
    const partner = onto === null ? '' : ` with ${companyOf(ruleset, onto).name}`
    return `Stack ${companyOf(ruleset, company).name}${partner}`
  },
  preview(scene, action) {
    const { ruleset, view, seat } = scene
    const details = paying(scene, action, { stacks: stacksAfter(ruleset, view, action) })
    const isFutile = !hasTurnToCome(ruleset, view, seat)
    return {
      ...details,
      ...warnings(details.warning, isFutile && 'You have no expenses left to pay, so it saves nothing.'),
    }
  },
  lines: {
    streamlined({ does, company }, event) {
      const joined = listedPieces(event.joined.map(company))
      return {
        sentence: say`${does(event.seat, 'put')} ${company(event.company)} in a ${term('stack', streamlining.id)} with ${joined} ${cost(event.payment)}.`,
      }
    },
  },
}

function streamlineVerb(scene: Scene): Option {
  const { ruleset, view, seat } = scene
  const saving = (company: CompanyId) => {
    const stacks = stacksAfter(ruleset, view, { company, onto: null })
    return expenses(ruleset, view, seat) - expenses(ruleset, { ...view, stacks }, seat)
  }
  const expense = (company: CompanyId) => companyOf(ruleset, company).expense
  const companies = stackable(ruleset, view).sort((a, b) => saving(b) - saving(a) || expense(b) - expense(a))
  const detail = (company: CompanyId) =>
    `saves ${hasTurnToCome(ruleset, view, seat) ? money(saving(company)) : 'nothing now'}`
  return verb(scene, {
    id: 'streamline',
    label: 'Streamline',
    icon: 'streamline',
    hotkey: 'S',
    key: 'company',
    question: 'Stack with its industry, to cut each turn’s expenses',
    objects: companies,
    choice: (company) => ({ ...companyChoice(scene, company), detail: detail(company) }),
    action: (company) => ({ type: 'streamline', company, onto: null, borrow: null }),
    none: 'No two of your companies can be stacked.',
    terms: [...partnerField(scene, companies), ...borrowField(scene, STREAMLINING_PRICE)],
  })
}

/** Only where some company could go to more than one place. */
function partnerField(scene: Scene, companies: readonly CompanyId[]): Field[] {
  const { ruleset, view } = scene
  const top = (company: CompanyId) => cheapest(ruleset, stackOf(view, company) ?? [company])
  const places = companies
    .map((company) => [...new Set(partnersOf(ruleset, view, company).map(top))])
    .filter(({ length }) => length > 1)
  if (places.length === 0) return []
  // A click on the board picks the company to stack, so these have no target.
  const named = [...new Set(places.flat())].map((id) => ({ value: id, label: companyOf(ruleset, id).name }))
  const choices = [{ value: null, label: 'Its stack, or the cheapest' }, ...named]
  return [{ type: 'one', key: 'onto', label: 'Onto', choices }]
}

export function stackTag(ruleset: Ruleset, table: Table, company: CompanyId): CompanyCard['stack'] {
  const stack = stackOf(table, company)
  if (!stack) return null
  const others = stack.filter((other) => other !== company).map((other) => companyOf(ruleset, other).name)
  return { top: cheapest(ruleset, stack), size: stack.length, text: `Stacked with ${listed(others)}` }
}
