import type { Seat } from '../../../../engine/game.ts'
import { sum } from '../../../../engine/lists.ts'
import type { CrisisId } from '../../content/crises.ts'
import { NATION_IDS } from '../../content/nations.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { PHASES, type Phase, type State } from '../../model/state.ts'
import { view, withRuleset, type ActorView } from '../../model/view.ts'
import { crisisWorth } from '../aftermath.ts'
import { handWorth } from '../cards.ts'
import { HARD, UNCORRECTED } from '../hard-judgement.ts'
import { outlookFrom, worth, type Outlook } from '../outlook.ts'

const QUIRKS = NATION_IDS.map((nation) => ({ nation, lasting: `${nation}Lasting` }))

export function hardsOutlook(seen: ActorView): Outlook {
  return outlookFrom(seen, HARD)
}

/** What points to a seat's final score. */
export interface Forecast {
  score: number
  signs: Record<string, number>
}

/** Only the difference between two seats means anything. */
export function expectedScore(weights: Forecast['signs'], { score, signs }: Forecast): number {
  let total = score
  for (const name in signs) total += (signs[name] ?? 0) * (weights[name] ?? 0)
  return total
}

/** Hard's own worth of a nation, with what is still to befall it in this turn. */
export function forecast(ruleset: Ruleset, state: State, seat: Seat): Forecast {
  const outlook = outlookFrom(withRuleset(ruleset, view(state, seat)), UNCORRECTED, seat)
  const { view: seen, player, turnsAfterThis: turns, level } = outlook
  const promise = worth(outlook, player) - player.prestige
  const crises = player.crises.map((crisis) => {
    const isToCome = crisis.type === 'disaster' ? isDue(outlook, 'end') : awaits(outlook, crisis.card)
    return crisisWorth(seen, crisis, turns + Number(isToCome))
  })
  const globals = (type: string) =>
    seen.globals.filter((open) => open.type === type && awaits(outlook, open.card)).length
  const facing = (kind: string) => Number(seen.seat === seat && seen.decision?.kind === kind)
  const signs: Forecast['signs'] = {
    promiseEarly: promise * earliness(outlook),
    crises: sum(crises),
    hand: handWorth(outlook, seen.hand) * Number(isDue(outlook, 'policy')) * Math.min(1, player.plays / 2),
    keptHand: turns > 0 ? handWorth(outlook, seen.hand) : 0,
    plays: isDue(outlook, 'policy') ? player.plays * level : 0,
    growth: isDue(outlook, 'growth') && !facing('convert') ? level : 0,
    flips: isDue(outlook, 'crisis') ? player.flips * level : 0,
    aid: globals('aid'),
    technology: globals('technology') * level,
    peace: globals('peace'),
    scandal: facing('scandal'),
    environment: facing('environment') * level,
  }
  for (const { nation, lasting } of QUIRKS) {
    signs[nation] = player.nation === nation ? turns : 0
    signs[lasting] = player.nation === nation ? turns * level : 0
  }
  return { score: player.prestige + promise, signs }
}

/** From 0 in the last turn toward 1. The further off the end, the less of what Hard hopes for comes true. */
export function earliness({ turnsAfterThis }: Outlook): number {
  return turnsAfterThis / (turnsAfterThis + 10)
}

/** Whether the seat has yet to finish its part of this phase. */
function isDue({ view, seat }: Outlook, phase: Phase): boolean {
  return view.phase === phase ? view.seat <= seat : PHASES.indexOf(view.phase) < PHASES.indexOf(phase)
}

/** Whether the seat has yet to answer a crisis in this turn. */
function awaits(outlook: Outlook, card: CrisisId): boolean {
  const { phase, seat, decision, agenda } = outlook.view
  if (phase !== 'crisis' || seat !== outlook.seat) return isDue(outlook, 'crisis')
  return agenda.includes(card) || (decision !== null && 'card' in decision && decision.card === card)
}
