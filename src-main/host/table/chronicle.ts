import type { GameEvent } from '../../engine/game.ts'
import { range } from '../../engine/lists.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { Move, Round, Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Match } from '../match/match.ts'
import type { Parts } from '../match/parts.ts'

interface StoredRound {
  /** Undefined for a round that cannot be read. */
  opening: Snapshot['state']
  events: GameEvent[]
  moves: Move[]
}

/** A game's past, round by round. A round that is over is read only once. */
export class Chronicle {
  readonly parts: Parts
  readonly #read: (number: number) => Round | null | undefined
  readonly #closed = new Map<string, StoredRound>()

  constructor(parts: Parts, read: (number: number) => Round | null | undefined) {
    this.parts = parts
    this.#read = read
  }

  /** A round's own events, secrets and all. The step that ends a round is stored with the start of the next. */
  events(snapshot: Snapshot, number: number): GameEvent[] {
    const { presenter } = this.parts
    const [previous, own] = [this.#stored(snapshot, number - 1), this.#stored(snapshot, number)]
    const start = previous.events.findIndex((event) => presenter.roundOpened(event) === number)
    const end = own.events.findIndex((event) => presenter.roundOpened(event) === number + 1)
    return [
      ...(start < 0 ? [] : previous.events.slice(start)),
      ...own.events.slice(0, end < 0 ? undefined : end),
    ]
  }

  /** Every move of the game so far. */
  moves(snapshot: Snapshot): Move[] {
    return range(snapshot.round, 1).flatMap((number) => this.#stored(snapshot, number).moves)
  }

  /** The state at a round's first decision. */
  opening(snapshot: Snapshot, number: number): Snapshot['state'] {
    return this.#stored(snapshot, number).opening
  }

  #stored({ round, outcome, logged, course }: Snapshot, number: number): StoredRound {
    // A repair can take a game back, and the round is then played to another end.
    const key = `${number}: ${String(course[number])}`
    const isClosed = number < round || outcome !== null
    const kept = isClosed && this.#closed.get(key)
    if (kept) return kept
    const found = number > 0 ? this.#read(number) : null
    // A note from the host has no events, except the filler of a round that was lost.
    const steps = found?.steps.filter(({ at, move, note }) => at < logged && (move ?? !note)) ?? []
    const stored = {
      opening: found?.checkpoint.state,
      events: steps.flatMap(({ events }) => events),
      moves: steps.flatMap(({ move }) => move ?? []),
    }
    if (isClosed) this.#closed.set(key, stored)
    return stored
  }
}

const chronicles = new WeakMap<Match, Chronicle>()

/** One for all the pages at a match. */
export function chronicleOf({ history }: Saves, match: Match): Chronicle {
  const read = (number: number) => unlessDamaged(() => history.round(match.slot.id, number))
  const chronicle = chronicles.get(match) ?? new Chronicle(match.parts, read)
  chronicles.set(match, chronicle)
  return chronicle
}
