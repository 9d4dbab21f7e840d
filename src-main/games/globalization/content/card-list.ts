import { at } from '../../../engine/lists.ts'
import type { Setup } from '../../../engine/module.ts'
import { companiesOf } from './companies.ts'
import { INDUSTRIES, REGIONS } from './regions.ts'

/** What the `cards` command prints. */
export function cards(setup: Setup) {
  const companies = companiesOf(setup.pack).map((company) => {
    const { name, rank, value, revenue, expense, ipo } = company
    const region = at(REGIONS, company.region)
    const industry = at(INDUSTRIES, company.industry)
    return { name, region, industry, rank, value, revenue, expense, ipo }
  })
  return { companies }
}
