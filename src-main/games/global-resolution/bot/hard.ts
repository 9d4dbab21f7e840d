import type { Chance } from '../../../engine/chance.ts'
import { at } from '../../../engine/lists.ts'
import type { Plan, Strategist } from '../../../engine/strategist.ts'
import { imagine } from '../model/imagine.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { State, World } from '../model/state.ts'
import { withRuleset, type ActorView } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import type { Types } from '../rules/types.ts'
import chanceWeights from './chances.json' with { type: 'json' }
import { chances } from './chances.ts'
import { chooseAction } from './choose.ts'
import { HARD, UNCORRECTED } from './hard-judgement.ts'
import { isSameMove, rankedMoves } from './moves.ts'
import { outlookFrom, type Judgement, type Styling } from './outlook.ts'
import { reason, type Purpose } from './reasons.ts'

/** Rollouts pay only where they can reach the end, and so weigh a gamble by the games that it wins. */
const ENDGAME_TURNS = 2
/** A seat whose chance is this near to none or to certain has nothing to gain by thinking. */
const DECIDED = 0.03
/** A move more than this many PP behind the best is not tried, and nor are more than this many moves. */
const WITHIN_REACH = 8
const MOST_MOVES = 4
const WORK = 3000

export function hard(ruleset: Ruleset, styled: Styling = (plain) => plain, purpose: Purpose = 'win') {
  const own = styled(HARD)
  return {
    choose: (view, chance) => chooseAction(withRuleset(ruleset, view), chance, own),
    plan: (view, chance) => plan(withRuleset(ruleset, view), chance, own),
    settled: (start, state) => !isEndgame(start) && state.turn > start.turn,
    evaluate: (state) => evaluate(ruleset, state),
    reason: (view, action, played) =>
      reason(outlookFrom(withRuleset(ruleset, view), HARD), purpose, action, played),
  } satisfies Strategist<Types>
}

function evaluate(ruleset: Ruleset, state: State): number[] {
  return chances(ruleset, state, UNCORRECTED, chanceWeights)
}

function plan(view: ActorView, chance: Chance, own: Judgement): Plan<Action> {
  const ranked = isEndgame(view) && isOpen(view, chance) ? rankedMoves(outlookFrom(view, own)) : []
  const [first] = ranked
  if (!first) return { moves: [chooseAction(view, chance, own)], work: 0 }
  const close = ranked.filter(({ worth }) => first.worth - worth <= WITHIN_REACH).map(({ action }) => action)
  const moves = close.filter((move, place) => close.findIndex((other) => isSameMove(other, move)) === place)
  return { moves: moves.slice(0, MOST_MOVES), work: WORK }
}

function isEndgame({ turn, lastTurn }: World): boolean {
  return lastTurn - turn < ENDGAME_TURNS
}

function isOpen(view: ActorView, chance: Chance): boolean {
  const own = at(evaluate(view.ruleset, imagine(view.ruleset, view, chance)), view.seat)
  return own > DECIDED && own < 1 - DECIDED
}
