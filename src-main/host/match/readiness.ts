import type { Seat } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { TableUpdate } from '../messages/table.ts'
import { cached } from './cache.ts'
import type { Parts } from './parts.ts'

type Readiness = Pick<TableUpdate, 'waitingFor' | 'ready'>

const known = cached<Readiness>()

/** Everyone is told this, so it rests only on the public board and on whether a plan is in. */
export function readinessOf(parts: Parts, snapshot: Snapshot): Readiness {
  return known(snapshot, 'spectator', () => {
    const toAct = parts.game.toAct(snapshot.state)
    const board = parts.game.view(snapshot.state, 'spectator')
    const people = range(snapshot.seats.length).filter((seat) => !at(snapshot.seats, seat).bot)
    const isReady = (seat: Seat) => seat !== toAct && at(snapshot.seats, seat).plan?.stop === null
    const isWanted = (seat: Seat) =>
      seat === toAct || (parts.planner?.draftable(board, seat) && !isReady(seat))
    return { waitingFor: people.filter(isWanted), ready: people.filter(isReady) }
  })
}
