import type { Chance } from '../../../engine/chance.ts'
import { medalCount, medalFor, medals, type Aim, type Measures } from '../../../engine/goals.ts'
import type { Bots, Setup } from '../../../engine/module.ts'
import type { Plan } from '../../../engine/strategist.ts'
import type { State } from '../model/state.ts'
import { view as viewOf, withRuleset, type ActorView, type View } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import { finalResult } from '../rules/result.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { Types } from '../rules/types.ts'
import { chooseAction } from './choose.ts'
import { easy } from './easy.ts'
import fit from './fitted.json' with { type: 'json' }
import { fittedJudgement } from './fitted.ts'
import { isSameMove, rankedMoves } from './moves.ts'
import { NORMAL } from './normal.ts'
import { outlookFrom, type Judgement } from './outlook.ts'
import { pursuing } from './pursuit.ts'
import { reason } from './reasons.ts'

/** In this many last turns, Hard plays its best few moves out to the end, and counts the medals. */
const ENDGAME_TURNS = 2
const MOST_MOVES = 4
const WORK = 3000

/** The bots for the player's seat in a scenario. */
export function goalSeekers(setup: Setup, aim: Aim, measures: Measures<View>) {
  const ruleset = rulesetOf(setup)
  const pursuit = pursuing(aim)
  const normal = pursuit(NORMAL)
  const hard = pursuit(fittedJudgement(fit))

  function payoffs(state: State): number[] {
    const medal = medalFor(measures, aim, { ...finalResult(state), view: viewOf(state, aim.seat) })
    return aim.sides.map((_, seat) => (seat === aim.seat ? medalCount(medal) / medals.length : 0))
  }

  return {
    easy: (view, chance) => easy(withRuleset(ruleset, view), chance, pursuit),
    normal: (view, chance) => chooseAction(withRuleset(ruleset, view), chance, normal),
    hard: {
      choose: (view, chance) =>
        chooseAction(withRuleset(ruleset, view), chance, view.viewer === aim.seat ? hard : NORMAL),
      plan: (view, chance) => plan(withRuleset(ruleset, view), chance, hard),
      settled: () => false,
      evaluate: payoffs,
      payoffs,
      reason: (view, action, played) => reason(outlookFrom(withRuleset(ruleset, view), hard), action, played),
    },
  } satisfies Bots<Types>
}

function plan(view: ActorView, chance: Chance, judgement: Judgement): Plan<Action> {
  const isEndgame = view.lastTurn - view.turn < ENDGAME_TURNS
  const ranked = isEndgame ? rankedMoves(outlookFrom(view, judgement)).map(({ action }) => action) : []
  if (ranked.length === 0) return { moves: [chooseAction(view, chance, judgement)], work: 0 }
  const moves = ranked.filter((move, place) => ranked.findIndex((other) => isSameMove(other, move)) === place)
  return { moves: moves.slice(0, MOST_MOVES), work: WORK }
}
