import type { Seat } from '../engine/game.ts'
import type { Snapshot } from './records.ts'

/** Why a result is not wholly a person's own. */
export interface Marks {
  /** The people's seats in which the AI has made a move. */
  aided: Seat[]
  /** The game was played on from a replay, or is a copy of a try at a scenario or a challenge. */
  playedOn: boolean
}

/** As much of a step as tells who made it. */
export interface Trace {
  move: { seat: Seat; by: string } | null
  restart?: unknown
}

/** A snapshot keeps its own marks. Only a game from before it did needs its steps as well. */
export function marksOf({ seats, playedOn, ending }: Snapshot, steps: readonly Trace[] = []): Marks {
  const fork = steps.findLastIndex(({ restart }) => restart)
  const byBot = new Set(steps.slice(fork + 1).flatMap(({ move }) => (move?.by === 'bot' ? move.seat : [])))
  // A bot that plays out a conceded seat does not change its result.
  for (const seat of ending?.conceded ?? []) byBot.delete(seat)
  return {
    aided: seats.flatMap(({ person, aided }, seat) => (person && (aided ?? byBot.has(seat)) ? seat : [])),
    playedOn: playedOn ?? fork >= 0,
  }
}

/** Only such a result earns a medal, or stands as a best score. */
export function isOwnPlay({ aided, playedOn }: Marks, seat: Seat): boolean {
  return !playedOn && !aided.includes(seat)
}

export function hasConceded({ ending }: Pick<Snapshot, 'ending'>, seat: Seat): boolean {
  return ending?.conceded.includes(seat) ?? false
}

/** Someone has conceded, or all have agreed to stop. */
export function isCutShort({ ending }: Pick<Snapshot, 'ending'>): boolean {
  return ending !== undefined && (ending.stopped || ending.conceded.length > 0)
}

/** It answers by a fixed rule, whatever its level. A person may have played on from a replay in its seat. */
export function isPuzzleRival({ scenario, setup, seats }: Snapshot, seat: Seat): boolean {
  if (!scenario?.puzzle || seats[seat]?.person) return false
  return scenario.seats.some(({ side, bot }) => bot && side === setup.sides[seat])
}
