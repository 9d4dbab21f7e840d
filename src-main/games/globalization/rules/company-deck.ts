import type { CompanyId } from '../content/companies.ts'
import type { State } from '../model/state.ts'

/** With a short deck, it flips what is left. `reveals` is false if all had been seen to go under. */
export function flipCompanies(state: State, cards: number): { companies: CompanyId[]; reveals: boolean } {
  const unseen = state.unseenCompanies.splice(0, cards)
  const seen = state.seenCompanies.splice(0, cards - unseen.length)
  return { companies: unseen.concat(seen), reveals: unseen.length > 0 }
}

export function putUnder(state: State, company: CompanyId): void {
  state.seenCompanies.push(company)
}
