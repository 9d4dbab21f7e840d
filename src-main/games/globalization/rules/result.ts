import type { Result } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import { cashIn } from '../content/assets.ts'
import { holdingsOf, netWorth } from '../model/net-worth.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { Corporation, State } from '../model/state.ts'

export function qualifies({ debt, defaulted }: Corporation): boolean {
  return debt === 0 && !defaulted
}

export function resultOf(ruleset: Ruleset, state: State): Result {
  const scores = state.players.map(({ hand }, seat) => netWorth(ruleset, holdingsOf(state, seat, hand)))
  // Compared in order. If nobody qualifies, net worth alone decides.
  const merits = state.players.some(qualifies)
    ? state.players.map((player, seat) => [
        Number(qualifies(player)),
        at(scores, seat),
        Number(seat === state.knocker),
        cashIn(player.hand),
      ])
    : scores.map((score) => [score])
  const places = merits.map((own) => merits.filter((other) => isAhead(other, own)).length)
  const winners = range(places.length).filter((seat) => places[seat] === 0)
  return { winners, scores, places, playedOut: state.knocker !== null }
}

function isAhead(one: readonly number[], other: readonly number[]): boolean {
  const decider = one.findIndex((merit, place) => merit !== other[place])
  return decider >= 0 && at(one, decider) > at(other, decider)
}
