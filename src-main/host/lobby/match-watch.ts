import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { hasConceded } from '../../saves/marks.ts'
import type { Match } from '../match/match.ts'
import type { Matches } from '../match/matches.ts'
import { readinessOf } from '../match/readiness.ts'

interface Watcher {
  /** The game's name, seats, clock, outcome or trouble has changed. */
  onOutline(): void
  /** Only who is waited for has. */
  onAwaited(): void
}

/** Holds a game open, so that its bots play on whoever is looking, and follows what the lobby shows of it. */
export class MatchWatch {
  readonly #matches: Matches
  readonly #watcher: Watcher
  #watched: { match: Match; stopListening: () => void } | null = null

  constructor(matches: Matches, watcher: Watcher) {
    this.#matches = matches
    this.#watcher = watcher
  }

  /** The seat on the LAN whose person must move. */
  get awaited(): Seat | null {
    return this.#watched && awaitedAt(this.#watched.match)
  }

  get waitingFor(): Seat[] {
    return this.#watched ? waitingAt(this.#watched.match) : []
  }

  follow(slot: string | null): void {
    if (slot === (this.#watched?.match.slot.id ?? null)) return
    this.#stop()
    if (!slot) return
    const match = this.#matches.acquire(slot)
    let shown = glanceAt(match)
    const stopListening = match.listen(() => {
      const before = shown
      shown = glanceAt(match)
      if (shown.outline !== before.outline) this.#watcher.onOutline()
      else if (shown.awaited !== before.awaited) this.#watcher.onAwaited()
    })
    this.#watched = { match, stopListening }
  }

  #stop(): void {
    if (!this.#watched) return
    this.#watched.stopListening()
    this.#matches.release(this.#watched.match)
    this.#watched = null
  }
}

function awaitedAt({ toAct, snapshot }: Match): Seat | null {
  if (toAct === null) return null
  const { lan, bot } = at(snapshot.seats, toAct)
  return lan && !bot ? toAct : null
}

function waitingAt({ parts, snapshot }: Match): Seat[] {
  return readinessOf(parts, snapshot).waitingFor
}

function glanceAt(match: Match) {
  const { slot, snapshot, trouble } = match
  const seats = snapshot.seats.map(({ name, bot, lan }, seat) => [
    name,
    bot,
    lan,
    hasConceded(snapshot, seat),
  ])
  return {
    outline: JSON.stringify([slot.name, seats, snapshot.clock, snapshot.outcome, trouble]),
    awaited: JSON.stringify([awaitedAt(match), waitingAt(match)]),
  }
}
