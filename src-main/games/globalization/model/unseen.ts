import { range } from '../../../engine/lists.ts'
import { add, DISASTER, take, type Cards } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import { onOffer } from './queries.ts'
import type { Ruleset } from './ruleset.ts'
import type { View } from './view.ts'

/** The Asset cards that are in the deck or in a hand that the viewer cannot see. */
export function unseenAssets(ruleset: Ruleset, view: View): Cards {
  const cards = ruleset.box.slice()
  view.extras.forEach((copies, card) => {
    add(cards, card, copies)
  })
  for (const pile of [view.bank, view.discard, ...view.players.map(({ hand }) => hand)]) {
    pile?.forEach((copies, card) => {
      take(cards, card, copies)
    })
  }
  take(cards, DISASTER, view.disasters.length)
  return cards
}

/** The face-down companies, in the order of their ids. */
export function unseenCompanies(ruleset: Ruleset, view: View): CompanyId[] {
  const seen = new Set([...view.seenCompanies, ...onOffer(view.stage)])
  for (const { company } of view.publicCompanies) seen.add(company)
  for (const { companies } of view.players) for (const company of companies) seen.add(company)
  return range(ruleset.companies.length).filter((company) => !seen.has(company))
}
