import type { Field, Option } from '../../../../engine/prompt.ts'
import { listedPieces } from '../../../../engine/sentence.ts'
import { listed } from '../../../../engine/words.ts'
import { expenses } from '../../books.ts'
import { companyOf, type CompanyId } from '../../companies.ts'
import type { EventOf } from '../../events.ts'
import { money, STREAMLINING_PRICE } from '../../figures.ts'
import type { Ruleset } from '../../ruleset.ts'
import type { Table } from '../../state.ts'
import {
  cheapest,
  partnersOf,
  stackable,
  stackOf,
  stacksAfter,
  streamlining,
} from '../../variations/streamlining.ts'
import { companyChoice, verb } from '../menu/verb.ts'
import { borrowField } from '../paying.ts'
import type { Scene } from '../scene.ts'
import type { CompanyCard } from '../types.ts'
import { cost, type Line, type Voice } from '../voice.ts'
import { say, term } from '../words.ts'

export function streamlineOption(scene: Scene): Option[] {
  const { ruleset, view, seat } = scene
  if (!ruleset.optionalRules.includes(streamlining)) return []
  const saving = (company: CompanyId) => {
    const stacks = stacksAfter(ruleset, view, { company, onto: null })
    return expenses(ruleset, view, seat) - expenses(ruleset, { ...view, stacks }, seat)
  }
  const expense = (company: CompanyId) => companyOf(ruleset, company).expense
  const companies = stackable(ruleset, view).sort((a, b) => saving(b) - saving(a) || expense(b) - expense(a))
  const option = verb(scene, {
    id: 'streamline',
    label: 'Streamline',
    icon: 'streamline',
    key: 'company',
    question: 'Stack with its industry, to cut each turn’s expenses',
    objects: companies,
    choice: (company) => ({ ...companyChoice(scene, company), detail: `saves ${money(saving(company))}` }),
    action: (company) => ({ type: 'streamline', company, onto: null, borrow: null }),
    none: 'No two of your companies can be stacked.',
    terms: [...partnerField(scene, companies), ...borrowField(scene, STREAMLINING_PRICE)],
  })
  return [option]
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

export function streamlinedLine({ does, company }: Voice, event: EventOf<'streamlined'>): Line {
  const joined = listedPieces(event.joined.map(company))
  return {
    sentence: say`${does(event.seat, 'put')} ${company(event.company)} in a ${term('stack', streamlining.id)} with ${joined} ${cost(event.payment)}.`,
  }
}
