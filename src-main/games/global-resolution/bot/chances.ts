import { sum } from '../../../engine/lists.ts'
import { dot, softmax } from '../../../engine/softmax.ts'
import { FREE_LEVELS } from '../content/limits.ts'
import { lowestScore } from '../content/stats.ts'
import type { Ruleset } from '../model/ruleset.ts'
import { PHASES, type Phase, type State } from '../model/state.ts'
import { view, withRuleset } from '../model/view.ts'
import { crisisWorth } from './aftermath.ts'
import { handWorth } from './cards.ts'
import { outlookFrom, worth, type Judgement, type Outlook } from './outlook.ts'

export type Signs = ReturnType<typeof signsOf>

/** Each seat's chance of winning, by the fitted weight of each sign. */
export function chances(ruleset: Ruleset, state: State, judgement: Judgement, weights: Signs): number[] {
  const names = Object.keys(weights) as (keyof Signs)[]
  const inOrder = (signs: Signs) => names.map((name) => signs[name])
  return softmax(
    signsOfWinning(ruleset, state, judgement).map((signs) => dot(inOrder(weights), inOrder(signs))),
  )
}

export function signsOfWinning(ruleset: Ruleset, state: State, judgement: Judgement): Signs[] {
  return state.players.map((_, seat) =>
    signsOf(outlookFrom(withRuleset(ruleset, view(state, seat)), judgement, seat)),
  )
}

/** Each is in PP, as a multiple of the luck still to come. So one set of weights serves every turn and length. */
function signsOf(outlook: Outlook) {
  const { view, player, paydays, turnsAfterThis, level } = outlook
  const luck = luckToCome(outlook)
  const crisesDue = isDue(outlook, 'crisis')
  const crises = sum(
    player.crises.map((crisis) => crisisWorth(view, crisis, turnsAfterThis + Number(crisesDue))),
  )
  const promise = (worth(outlook, player) + crises) / luck
  const plays = isDue(outlook, 'policy') ? player.plays : 0
  const growth = isDue(outlook, 'growth') && view.decision?.kind !== 'convert' ? FREE_LEVELS : 0
  const flips = crisesDue ? player.flips : 0
  const quirks = (nation: string) => (player.nation === nation ? (turnsAfterThis * level) / luck : 0)
  return {
    promise,
    promiseEarly: (promise * turnsAfterThis) / (turnsAfterThis + 10),
    promiseLate: promise / (1 + turnsAfterThis),
    promiseAmongFew: promise / view.players.length,
    prestige: player.prestige / luck,
    income: (paydays * lowestScore(player)) / luck,
    crises: crises / luck,
    hand: handWorth(outlook, view.hand) / luck,
    plays: (plays * level) / luck,
    growth: (growth * level) / luck,
    flips: (flips * level) / luck,
    russia: quirks('russia'),
    china: quirks('china'),
    eu: quirks('eu'),
    japan: quirks('japan'),
    india: quirks('india'),
  }
}

/** Roughly the standard deviation of a final score. A trait won or lost early pays for longer, hence the cube. */
function luckToCome({ turnsAfterThis, paydays }: Outlook): number {
  const turns = (turnsAfterThis + paydays) / 2
  return Math.sqrt(turns ** 3 + 60 * turns + 40)
}

/** Whether the seat has yet to finish its part of this phase. */
function isDue({ view, seat }: Outlook, phase: Phase): boolean {
  return view.phase === phase ? view.seat <= seat : PHASES.indexOf(view.phase) < PHASES.indexOf(phase)
}
