import { medals, slack, type Aim, type Need } from '../../../engine/goals.ts'
import { sum } from '../../../engine/lists.ts'
import type { Ruleset } from '../model/ruleset.ts'
import { portfolioMeasures } from '../rules/measures.ts'
import type { Prospect } from './prospect.ts'

/** The $M that a bot gives for each step toward a goal. The rest are net worth and debt, which it minds anyway. */
const STEP_WORTH = { companies: 120, offices: 40, combinations: 150 }

type Pursued = Need & { measure: keyof typeof STEP_WORTH }

/** What the goals that a prospect falls short of take off its worth. Zero if it meets them all. */
export function shortfallFrom(ruleset: Ruleset, { goals }: Aim): (prospect: Prospect) => number {
  const measures = portfolioMeasures(ruleset)
  const needs = medals
    .flatMap((medal) => goals[medal].needs)
    .filter((need): need is Pursued => need.measure in STEP_WORTH && need.over === undefined)
  return ({ portfolio: { companies, cards }, offices }) => {
    const portfolio = { companies, publicCompanies: [], cards, offices }
    const short = (need: Pursued) =>
      -Math.min(0, slack(need, measures[need.measure].read(portfolio, need.of ?? [])))
    return sum(needs.map((need) => STEP_WORTH[need.measure] * short(need)))
  }
}
