import { medals, type Aim, type Medal, type Need } from '../../../engine/goals.ts'
import { at, range, sum } from '../../../engine/lists.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import { MARKERS_TO_CLOSE } from '../content/limits.ts'
import type { Row } from '../content/rows.ts'
import { TRAITS, type Stats } from '../content/stats.ts'
import type { OpenCrisis } from '../model/state.ts'
import { amountOf } from '../rules/crises/terms.ts'
import { isAmong, SCORE_MEASURES } from '../rules/measures.ts'
import type { Outlook, Styling } from './outlook.ts'

/** A better medal needs the lesser ones, so theirs come first. */
const PRIORITY: Record<Medal, number> = { bronze: 1, silver: 0.6, gold: 0.5 }
/** In PP: each point by which a score will miss its bound, and a crisis that will outlast the game. */
const SHORTFALL = 13
const UNENDED = 35
/** Each turn that is left makes a shortfall less pressing: early on, a sound nation is the best way to any goal. */
const PATIENCE = 1.2
/** What a trait gains in a turn without any special care, and how much less sure each turn leaves it. */
const DRIFT = 0.4
const DOUBT = { least: 0.8, perTurn: 0.6 }
/** How much nearer to its end each +1 brings a crisis, and how much a paid point does. */
const NEARER = { bonus: 0.06, point: 0.2 }

type Wanted = Need & { priority: number }

/** Adds a scenario's goals to what a level cares for already, which is PP. */
export function pursuing(aim: Aim): Styling {
  const needs = medals.flatMap((medal) =>
    aim.goals[medal].needs.map((need) => ({ ...need, priority: PRIORITY[medal] })),
  )
  const bounds = needs.flatMap(byTrait).flatMap((need) => {
    const read = SCORE_MEASURES[need.measure]?.read
    return read ? [{ need, read, rival: need.over === undefined ? null : aim.sides.indexOf(need.over) }] : []
  })
  const toEnd = needs.filter(({ measure, atLeast }) => measure === 'crises-ended' && atLeast !== undefined)
  const toShed = needs.filter(({ measure, atMost }) => measure === 'crises-held' && atMost !== undefined)
  const urgency = (wanted: Wanted[], card: number) =>
    UNENDED *
    Math.max(0, ...wanted.filter(({ of = [] }) => isAmong(card, of)).map(({ priority }) => priority))

  function shortfall(outlook: Outlook, stats: Stats): number {
    const turns = outlook.view.lastTurn - outlook.view.turn
    const doubt = DOUBT.least + DOUBT.perTurn * turns
    let total = 0
    for (const { need, read, rival } of bounds) {
      const figure = read(stats) - (rival === null ? -DRIFT * turns : read(at(outlook.view.players, rival)))
      const gap = need.atLeast === undefined ? figure - (need.atMost ?? 0) : need.atLeast - figure
      total += need.priority * doubt * softPlus(gap / doubt)
    }
    return (SHORTFALL * total) / (1 + PATIENCE * turns)
  }

  return (plain) => ({
    ...plain,
    worth: (outlook, stats) => plain.worth(outlook, stats) - shortfall(outlook, stats),
    prospects: (outlook, crisis, row, action) =>
      plain.prospects(outlook, crisis, row, action) -
      urgency(isGlobal(crisis) ? toEnd : [...toEnd, ...toShed], crisis.card) *
        lingering(outlook, crisis, row, action),
    // A war that is handed off has not ended.
    liking: ({ view: { decision } }, action) =>
      action.type === 'handOff' && decision && 'card' in decision ? -2 * urgency(toEnd, decision.card) : 0,
  })
}

/** A floor under the lowest trait is a floor under each. */
function byTrait(need: Wanted): Wanted[] {
  const isFloor = need.measure === 'lowest-trait' && need.atLeast !== undefined && need.over === undefined
  return isFloor ? TRAITS.map((measure) => ({ ...need, measure })) : [need]
}

/** Nothing far below 0, and `x` far above it. */
function softPlus(x: number): number {
  return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)))
}

function isGlobal({ type }: OpenCrisis): boolean {
  return type === 'peace' || type === 'aid' || type === 'technology'
}

/** Roughly, how much it matters to the goal that a crisis stays open after this answer and row. */
function lingering({ view }: Outlook, crisis: OpenCrisis, row: Row | null, action: CrisisAction): number {
  const turns = view.lastTurn - view.turn
  const lateness = 3 / (3 + turns)
  switch (crisis.type) {
    case 'disaster':
      return NEARER.point * Math.max(0, crisis.points - amountOf(action))
    case 'aid':
    case 'technology':
      return NEARER.point * lateness * (MARKERS_TO_CLOSE - crisis.markers - amountOf(action))
    case 'economic': {
      const outlasts = (cut: number) => Number(crisis.timer - cut > turns + 1)
      return lateness * (row?.shortens ? sum(range(6, 1).map(outlasts)) / 6 : outlasts(0))
    }
    default:
      return lateness * (1 - (turns > 0 ? NEARER.bonus * (row?.bonus ?? 0) : 0))
  }
}
