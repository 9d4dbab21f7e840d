import type { Cost } from '../../../ai/coaching/cost.ts'
import { isClear, type Estimate, type Tools } from '../../../ai/coaching/weighing.ts'
import type { Habit } from '../../../engine/coach.ts'
import { at, sum } from '../../../engine/lists.ts'
import { counted, inScore, percent } from '../../../engine/words.ts'
import type { DecisionReport, HabitCard, Judgement, Slip } from '../../messages/debrief.ts'
import { adviserFor } from '../../table/goals.ts'
import { audienceOf } from '../../table/table-update.ts'
import type { Replay } from '../replay.ts'
import { totalCost, type Costed } from './analyst.ts'
import { orderBehind, type PastMove } from './moves.ts'

type Faulted = PastMove & { cost: Cost }

const shown = 3
/** A move that throws away this much of the chance of winning is costly whatever it does to the margin. */
const blunder = 0.2
/** A game is well played if its decisions cost no more than this many slips. */
const slipsInGoodGame = 6

export function isWellPlayed(
  { coach }: Tools,
  { judged, cost }: Pick<DecisionReport, 'judged' | 'cost'>,
): boolean {
  return judged > 0 && cost <= Math.min(slipsInGoodGame, judged / 10) * coach.slip
}

/** What the figures support, and no more: a cost that its own noise could have made is never named. */
export function reportOn(replay: Replay, tools: Tools, moves: Costed[]): DecisionReport {
  const differing = moves.filter((move): move is Faulted => move.cost !== null)
  const slips = differing.filter(({ cost }) => gradeOf(tools, cost) === 'worse')
  const worstFirst = slips.toSorted(
    ({ cost: one }, { cost: other }) =>
      Number(isBlunder(other)) - Number(isBlunder(one)) || other.margin.gain - one.margin.gain,
  )
  const counts = {
    judged: moves.length,
    sound: moves.length - slips.length,
    cost: Math.round(totalCost(moves)),
  }
  const share = slips.length === 0 ? 'any' : counts.sound
  return {
    ...counts,
    habits: habitsIn(replay, tools, differing),
    costliest: worstFirst.slice(0, shown).map((move) => slipOf(replay, tools, move)),
    praise: [
      ...(isWellPlayed(tools, counts)
        ? [`Hard finds no clear fault with ${share} of your ${counted(counts.judged, 'decision')}.`]
        : []),
      ...finest(replay, tools, differing),
    ],
  }
}

function isBlunder({ chance }: Cost): boolean {
  return chance !== null && chance.gain > 0 && isClear(chance, blunder)
}

/** Where the margin and the chance of winning disagree, the chance decides. */
function gradeOf({ coach }: Tools, cost: Cost): 'worse' | 'level' | 'better' {
  const { margin, chance } = cost
  if (isBlunder(cost)) return 'worse'
  const disagree = chance !== null && chance.gain * margin.gain < 0 && Math.abs(chance.gain) > chance.noise
  if (disagree || !isClear(margin, coach.slip)) return 'level'
  return margin.gain > 0 ? 'worse' : 'better'
}

function habitsIn(replay: Replay, tools: Tools, moves: Faulted[]): HabitCard[] {
  const kinds = moves
    .filter(({ cost }) => cost.margin.gain !== 0)
    .map((move) => ({ habit: habitOf(replay, tools, move), ...move.cost.margin }))
  return [...Map.groupBy(kinds, ({ habit }) => habit.title).values()]
    .map((alike) => ({ habit: at(alike, 0).habit, count: alike.length, total: added(alike) }))
    .filter(({ count, total }) => count > 1 && total.gain > 0 && isClear(total, 2 * tools.coach.slip))
    .sort((one, other) => other.total.gain - one.total.gain)
    .slice(0, shown)
    .map(({ habit, count, total }) => ({ ...habit, count, cost: Math.round(total.gain) }))
}

function added(estimates: Estimate[]): Estimate {
  return {
    gain: sum(estimates.map(({ gain }) => gain)),
    noise: Math.hypot(...estimates.map(({ noise }) => noise)),
  }
}

function habitOf(replay: Replay, { game, coach }: Tools, move: Faulted): Habit {
  const habit = coach.habit(game.view(move.before.state, move.seat), move.action, move.cost.better)
  if (move.by !== 'order') return { ...habit, title: `You ${habit.title}` }
  const advice = `Switch it off when this comes up, and choose for yourself. ${habit.advice}`
  return { ...habit, title: `Your standing order: ${orderBehind(replay, move)}`, advice }
}

function slipOf(replay: Replay, tools: Tools, move: Faulted): Slip {
  const { frame, before, seat } = move
  const { title } = replay.parts.presenter.prompt(
    tools.game.view(before.state, seat),
    audienceOf(before, seat),
  )
  const order = move.by === 'order' ? orderBehind(replay, move) : null
  return { frame, round: before.round, title, order, ...judgementOf(replay, tools, move) }
}

/** The move that most clearly beat Hard's, if one did. */
function finest(replay: Replay, tools: Tools, moves: Faulted[]): string[] {
  const { score, roundNoun } = replay.parts.module.info
  return moves
    .filter(({ cost }) => gradeOf(tools, cost) === 'better' && -cost.margin.gain > 3 * cost.margin.noise)
    .sort((one, other) => one.cost.margin.gain - other.cost.margin.gain)
    .slice(0, 1)
    .map((move) => {
      const { chosen, cost } = judgementOf(replay, tools, move)
      return `In ${roundNoun.toLowerCase()} ${move.before.round}, “${chosen}” was about ${inScore(score, -cost)} better than Hard’s first thought.`
    })
}

export function judgementOf(
  { parts }: Replay,
  tools: Tools,
  { before, seat, action, cost }: Pick<Costed, 'before' | 'seat' | 'action' | 'cost'>,
): Judgement {
  const view = tools.game.view(before.state, seat)
  const [chosen = '', better = ''] = [action, cost?.better ?? action].map((move) =>
    parts.presenter.moveName(view, move, audienceOf(before, seat)),
  )
  const level = { chosen, better, reason: null, cost: 0, chanceCost: null }
  if (!cost) return { ...level, verdict: 'That is Hard’s choice.' }
  const grade = gradeOf(tools, cost)
  if (grade === 'level') return { ...level, verdict: 'That is about as good as Hard’s choice.' }
  const lost = Math.round(cost.margin.gain)
  const amount = inScore(parts.module.info.score, Math.abs(lost))
  if (grade === 'better')
    return { ...level, cost: lost, verdict: `That is about ${amount} better than Hard’s choice.` }
  const chanceCost = isBlunder(cost) ? (cost.chance?.gain ?? null) : null
  const losses = [
    lost > 0 && `about ${amount}`,
    chanceCost && `${percent(chanceCost)} of the chance to win`,
  ].filter(Boolean)
  const reason = adviserFor(parts, before, seat).reason(view, cost.better)
  return {
    chosen,
    better,
    reason,
    cost: lost,
    chanceCost,
    verdict: `That gives up ${losses.join(', and ')}.`,
  }
}
