import { at } from '../../engine/lists.ts'
import type { Setup } from '../../engine/module.ts'
import { rulesetOf } from './ruleset.ts'
import { INDUSTRIES, REGIONS } from './world.ts'

export function cards(setup: Setup) {
  const companies = rulesetOf(setup).companies.map((company) => {
    const { name, rank, value, revenue, expense, ipo } = company
    const region = at(REGIONS, company.region)
    const industry = at(INDUSTRIES, company.industry)
    return { name, region, industry, rank, value, revenue, expense, ipo }
  })
  return { companies }
}
