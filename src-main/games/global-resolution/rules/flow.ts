import { at } from '../../../engine/lists.ts'
import { OFFERS_A_TURN, PLAYS_A_TURN } from '../content/limits.ts'
import type { Play } from '../model/play.ts'
import { PHASES, type Decision, type Phase } from '../model/state.ts'
import { apply, type Action } from './moves/index.ts'
import { beginCrises } from './phases/crisis.ts'
import { beginEnd } from './phases/end.ts'
import { askToGrow } from './phases/growth.ts'
import { drawOpportunities } from './phases/opportunity.ts'
import { askForPolicy } from './phases/policy.ts'
import { gainPrestige } from './phases/prestige.ts'
import { rollQuirk } from './phases/quirk.ts'
import { askForOffer } from './phases/trade.ts'
import { finalResult } from './result.ts'

/** Each starts one player's part of a phase, and gives their first decision in it, if they have one. */
const BEGIN: Record<Phase, (play: Play) => Decision | null> = {
  quirk: rollQuirk,
  opportunity: drawOpportunities,
  trade: askForOffer,
  growth: askToGrow,
  policy: askForPolicy,
  prestige: gainPrestige,
  crisis: beginCrises,
  end: beginEnd,
}

/** Plays on from the start of the active player's part of the phase. */
export function beginPart(play: Play): void {
  runOn(play, BEGIN[play.state.phase](play))
}

export function takeAction(play: Play, action: Action): void {
  runOn(play, apply(play, action))
}

/** Plays on until someone has a decision or the game is over. */
function runOn(play: Play, pending: Decision | null): void {
  const { state, log } = play
  state.decision = pending
  while (state.decision === null && moveOn(play)) state.decision = BEGIN[state.phase](play)
  if (state.decision === null && log) {
    const { winners, scores } = finalResult(state)
    log.push({ type: 'over', winners, scores })
  }
}

/** Steps to the next player in rank order, the next phase or the next turn. False after the last. */
function moveOn(play: Play): boolean {
  const { state } = play
  if (state.seat < state.players.length - 1) {
    state.seat++
  } else if (state.phase !== 'end') {
    state.phase = at(PHASES, PHASES.indexOf(state.phase) + 1)
    state.seat = 0
  } else if (state.turn < state.lastTurn && !state.stopped) {
    startTurn(play, state.turn + 1)
  } else {
    state.lastTurn = state.turn
    return false
  }
  return true
}

export function startTurn({ ruleset, state, log }: Play, turn: number): void {
  state.turn = turn
  state.phase = 'quirk'
  state.seat = 0
  for (const player of state.players) {
    player.offers = OFFERS_A_TURN
    player.plays = PLAYS_A_TURN
    player.flips = 1
    if (player.paidOff) player.paidOff = 0
    if (player.recentOffers && turn % 2 === 1) player.recentOffers = Math.floor(player.recentOffers / 2)
  }
  ruleset.perks.forEach(({ mandateTurns }, seat) => {
    if (mandateTurns.includes(turn)) at(state.players, seat).plays++
  })
  log?.push({ type: 'turn', turn })
}
