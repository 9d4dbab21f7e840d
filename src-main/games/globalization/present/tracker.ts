import { cardName } from '../content/assets.ts'
import { COMBINATIONS } from '../content/combinations.ts'
import type { CompanyId } from '../content/companies.ts'
import { money, PERCEIVED_VALUE_MATCHED } from '../content/figures.ts'
import { achievements, type Achievement } from '../model/perceived-value.ts'
import { onOffer } from '../model/queries.ts'
import type { TrackerRow, TrackerStep } from './board-types.ts'
import { goalsOf, type Gap, type Goal } from './goals.ts'
import type { Scene } from './scene.ts'
import { signed } from './words.ts'

/** The rows of the short tracker, and how many of them are kept for what is still to be won. */
const HIGHLIGHTS = 7
const FEWEST_UNMET = 2

export function trackerOf({ ruleset, view, holdings }: Scene): TrackerRow[] {
  const achieved = achievements(ruleset, holdings)
  return goalsOf(ruleset, holdings, achieved).map((goal) => {
    const achievement = achieved.find(({ id, subject }) => id === goal.id && subject === goal.subject)
    return rowOf(goal, achievement, onOffer(view.stage))
  })
}

function rowOf(goal: Goal, achievement: Achievement | undefined, offered: readonly CompanyId[]): TrackerRow {
  const { name, group } = COMBINATIONS[goal.id]
  const card = achievement?.card ?? null
  return {
    key: `${goal.id}-${goal.subject ?? 'once'}`,
    entry: goal.id,
    group,
    name: achievement?.name ?? goal.gap?.name ?? name,
    detail: achievement?.detail ?? goal.detail,
    scores: achievement ? money(achievement.amount) : null,
    bonus: card === null ? null : `${signed(PERCEIVED_VALUE_MATCHED)} with ${cardName(card)}`,
    next: goal.gap && stepOf(goal, goal.gap, offered),
  }
}

function stepOf({ id }: Goal, gap: Gap, offered: readonly CompanyId[]): TrackerStep {
  const closer = gap.closers.find((company) => offered.includes(company.id))
  return {
    name: gap.name ?? COMBINATIONS[id].name,
    amount: money((closer && gap.amountWith?.(closer)) ?? gap.amount ?? COMBINATIONS[id].amount),
    needs: gap.needs,
    distance: gap.distance,
    companies: gap.closers.map((company) => company.id),
    onOffer: closer ? `with ${offered.length === 1 ? 'this company' : closer.name}` : null,
  }
}

/** What the company on offer would bring, then what scores, then what is nearest. */
export function highlightsOf(rows: TrackerRow[]): TrackerRow[] {
  const offered = rows.filter(({ next }) => next?.onOffer)
  const scoring = rows.filter((row) => row.scores && !offered.includes(row))
  const nearest = rows
    .filter((row) => row.next && !row.scores && !offered.includes(row))
    .toSorted((first, second) => (first.next?.distance ?? 0) - (second.next?.distance ?? 0))
  const room = Math.max(0, HIGHLIGHTS - FEWEST_UNMET - offered.length)
  return [...offered, ...scoring.slice(0, room), ...nearest].slice(0, HIGHLIGHTS)
}
