import { z } from 'zod'
import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import { cashIn } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { INDUSTRIES } from '../../content/regions.ts'
import { credit, totalOf } from '../../model/finances.ts'
import type { Actor } from '../../model/play.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { State, Table } from '../../model/state.ts'
import { pay } from '../../rules/bank.ts'
import { borrow, company } from '../../rules/fields.ts'
import { move, type Reason } from '../../rules/moves/move.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

export const STREAMLINING_PRICE = 15

interface Stacking {
  company: CompanyId
  /** Any company of the stack to join, or null for the usual choice. */
  onto: CompanyId | null
}

const streamline = move({
  schema: z.strictObject({ type: z.literal('streamline'), company, onto: company.nullable(), borrow }),
  stages: ['transactions'],
  list({ ruleset, view, seat, hand }, out) {
    if (cashIn(hand) + credit(ruleset, view, seat) < STREAMLINING_PRICE) return
    for (const company of stackable(ruleset, view))
      out.push({ type: 'streamline', company, onto: null, borrow: null })
  },
  refusal: againstStreamlining,
  price: () => STREAMLINING_PRICE,
  apply({ ruleset, state, log }, action, payment) {
    const { seat } = state.turn
    const stacks = stacksAfter(ruleset, state, action)
    pay(state, seat, payment)
    state.stacks = stacks
    const joined = at(stacks, stacks.length - 1).slice(0, -1)
    log?.push({ type: 'streamlined', seat, company: action.company, joined, payment })
  },
})

export const streamlining = optionalRule({
  id: 'streamlining',
  name: 'Streamlining',
  text: `For ${money(STREAMLINING_PRICE)} each, stack companies of one industry and pay only the cheapest one’s expense.`,
  kind: 'variation',
  amends: { savings, afterGoingPublic },
  moves: [streamline],
  entry: {
    icon: 'streamline',
    paragraph:
      'During your Transactions you may stack companies of one industry that you own. They all still draw cards, but the stack costs only the expense of its cheapest member.',
    rulings: [
      `Each company that you add costs ${money(STREAMLINING_PRICE)}, in cash or borrowed, so a stack of three costs ${money(2 * STREAMLINING_PRICE)} in all. The cheapest member is the one of lowest value or, of two such, the one with the lower expense. A company that goes public leaves its stack, and does not rejoin it when reclaimed.`,
    ],
    changes: ['expenses', 'transactions'],
  },
})

export function stackOf({ stacks }: Table, company: CompanyId): CompanyId[] | undefined {
  return stacks?.find((stack) => stack.includes(company))
}

/** The one whose expense is paid. Cheap means low in value, which in a player's own pack need not be low in expense. */
export function cheapest(ruleset: Ruleset, companies: readonly CompanyId[]): CompanyId {
  const members = companies.map((company) => companyOf(ruleset, company))
  members.sort((one, other) => one.value - other.value || one.expense - other.expense)
  return at(members, 0).id
}

function savings(ruleset: Ruleset, table: Table, seat: Seat): number {
  const { companies } = at(table.players, seat)
  let saved = 0
  for (const stack of table.stacks ?? []) {
    // A table that asks "what if this went public?" need not take the company out of its stack.
    const owned = stack.filter((company) => companies.includes(company))
    if (owned.length < 2) continue
    saved += totalOf(ruleset, owned, 'expense') - companyOf(ruleset, cheapest(ruleset, owned)).expense
  }
  return saved
}

/** One company alone is no stack. */
function without(stacks: readonly CompanyId[][], company: CompanyId): CompanyId[][] {
  return stacks.map((stack) => stack.filter((other) => other !== company)).filter(({ length }) => length > 1)
}

function afterGoingPublic(state: State, company: CompanyId): void {
  if (state.stacks) state.stacks = without(state.stacks, company)
}

/** The active player's other companies of the same industry, leaving out any that it is stacked with. */
export function partnersOf(ruleset: Ruleset, table: Table, company: CompanyId): CompanyId[] {
  const { industry } = companyOf(ruleset, company)
  const own = stackOf(table, company) ?? [company]
  return at(table.players, table.turn.seat).companies.filter(
    (other) => !own.includes(other) && companyOf(ruleset, other).industry === industry,
  )
}

/** Unless one is named, it joins a stack that is there already, or else the cheapest company. */
function partnerFor(ruleset: Ruleset, table: Table, { company, onto }: Stacking): CompanyId {
  const partners = partnersOf(ruleset, table, company)
  return onto ?? partners.find((other) => stackOf(table, other)) ?? cheapest(ruleset, partners)
}

/** The stacks as a legal move would leave them. The one that grew is last. */
export function stacksAfter(ruleset: Ruleset, table: Table, stacking: Stacking): CompanyId[][] {
  const partner = partnerFor(ruleset, table, stacking)
  const others = without(table.stacks ?? [], stacking.company).filter((stack) => !stack.includes(partner))
  return [...others, [...(stackOf(table, partner) ?? [partner]), stacking.company]]
}

/** The active player's companies that have something to join. A stacked one is listed only if another stack would take it. */
export function stackable(ruleset: Ruleset, table: Table): CompanyId[] {
  return at(table.players, table.turn.seat).companies.filter((company) =>
    partnersOf(ruleset, table, company).some((other) => !stackOf(table, company) || stackOf(table, other)),
  )
}

function againstStreamlining({ ruleset, view, seat }: Actor, { company, onto }: Stacking): Reason {
  const { companies } = at(view.players, seat)
  const unowned = [company, onto ?? company].find((named) => !companies.includes(named))
  if (unowned !== undefined) return `You do not own ${companyOf(ruleset, unowned).name}.`

  const partners = partnersOf(ruleset, view, company)
  if (onto === null ? partners.length > 0 : partners.includes(onto)) return null
  const { name, industry } = companyOf(ruleset, company)
  if (stackOf(view, company)?.includes(onto ?? company)) return `${name} is already in that stack.`
  return `${name} stacks only with another ${at(INDUSTRIES, industry)} company of yours.`
}
