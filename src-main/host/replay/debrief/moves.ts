import { isDeepStrictEqual } from 'node:util'
import type { GameEvent, Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../../engine/pause.ts'
import type { Move, Snapshot } from '../../../saves/records.ts'
import type { Replay } from '../replay.ts'

/** A move of a stored game, with the positions on either side of it. */
export interface PastMove extends Move {
  /** The frame at which it was open. */
  frame: number
  before: Snapshot
  after: Snapshot
  events: GameEvent[]
}

/** Those that today's rules still lead to, and still allow. */
export async function pastMoves(replay: Replay, pause: Pause): Promise<PastMove[]> {
  const moves = await mapInTurns(replay.steps.slice(1), pause, ({ step: { move, events } }, frame) => {
    const [before, after] = [replay.position(frame), replay.position(frame + 1)]
    if (!move || before.held || after.held || !isLegal(replay, before.snapshot, move)) return []
    return [{ ...move, frame, before: before.snapshot, after: after.snapshot, events }]
  })
  return moves.flat()
}

function isLegal({ parts: { game, module } }: Replay, { state }: Snapshot, { seat, action }: Move): boolean {
  return (
    game.toAct(state) === seat &&
    module.schemas.action.safeParse(action).success &&
    game.refusal(state, action) === null
  )
}

/** A bot that only stood in for a person made none of their decisions. */
export function isOwn({ record }: Replay, seat: Seat, move: Move): boolean {
  const { person } = at(at(record.rounds, 0).checkpoint.seats, seat)
  return move.seat === seat && !(move.by === 'bot' && (person || at(record.snapshot.seats, seat).person))
}

/** The words for the standing order that made a move. One that began and ended within a round is not stored. */
export function orderBehind(
  { parts: { game, orders }, record }: Replay,
  { seat, action, before }: PastMove,
): string {
  const view = game.view(before.state, seat)
  const next = record.rounds.find(({ checkpoint }) => checkpoint.round > before.round)?.checkpoint
  const held = [before, next ?? record.snapshot].flatMap(({ seats }) => at(seats, seat).orders)
  const order = held.find((each) => isDeepStrictEqual(orders.follow(each, view), action))
  return order ? `“${orders.label(order)}”` : 'one for a single crisis or auction'
}
