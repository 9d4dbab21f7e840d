import { medals, slack, type Aim, type Need } from '../../../engine/goals.ts'
import { sum } from '../../../engine/lists.ts'
import type { Portfolio } from '../model/perceived-value.ts'
import type { Ruleset } from '../model/ruleset.ts'
import { portfolioMeasures } from '../rules/measures.ts'
import type { Scored } from './portfolios.ts'
import type { Prospect } from './prospect.ts'

/** The $M that a bot gives for each step toward a goal. The rest are net worth and debt, which it minds anyway. */
const STEP_WORTH = { companies: 120, offices: 120, combinations: 150 }

type Pursued = Need & { measure: keyof typeof STEP_WORTH }

/** What the goals that a prospect falls short of take off its worth. Zero if it meets them all. */
export function shortfallFrom(ruleset: Ruleset, { goals }: Aim): (prospect: Prospect) => number {
  const measures = portfolioMeasures(ruleset)
  const needs = medals
    .flatMap((medal) => goals[medal].needs)
    .filter((need): need is Pursued => need.measure in STEP_WORTH && need.over === undefined)
  const shortfall = (portfolio: Portfolio) =>
    sum(
      needs.map((need) => {
        const figure = measures[need.measure].read(portfolio, need.of ?? [])
        return STEP_WORTH[need.measure] * Math.max(0, -slack(need, figure))
      }),
    )
  // By the number of offices. A bot weighs the same few portfolios again and again.
  const known = new WeakMap<Scored, number[]>()
  return ({ portfolio, offices }) => {
    if (needs.length === 0) return 0
    const figures = known.get(portfolio) ?? []
    known.set(portfolio, figures)
    const { companies, cards } = portfolio
    return (figures[offices] ??= shortfall({ companies, publicCompanies: [], cards, offices }))
  }
}
