import type { Seat } from '../../engine/game.ts'
import { concessionRefusal, endingOf, stopRefusal, votersAmong, yetToAgree } from '../match/ending.ts'
import type { Match } from '../match/match.ts'
import type { WaysOut } from '../messages/table.ts'

export function waysOutFor({ parts, snapshot }: Match, held: readonly Seat[]): WaysOut {
  const hasSay = votersAmong(snapshot, held).length > 0 && stopRefusal(parts, snapshot) === null
  const stopping = hasSay ? parts.stopping : null
  return {
    mayConcede: held.filter((seat) => concessionRefusal(snapshot, seat) === null),
    stop: stopping && {
      terms: stopping.terms,
      agreed: endingOf(snapshot).agreed,
      yetToAgree: yetToAgree(snapshot),
      isAlone: snapshot.seats.filter(({ person }) => person).length === 1,
    },
  }
}
