import { Mistake } from '../engine/mistake.ts'
import type { Host } from '../host/host.ts'
import type { Replay } from '../host/replay/replay.ts'
import type { Table } from '../host/table.ts'
import type { Push } from './contract.ts'

export interface Caller {
  role: 'owner'
  push(push: Push): void
}

/** What the host remembers of one connected page. */
export class Session {
  readonly host: Host
  readonly #caller: Caller
  #table: Table | null = null
  #replay: Replay | null = null
  #review: AbortController | null = null

  constructor(host: Host, caller: Caller) {
    this.host = host
    this.#caller = caller
  }

  get table(): Table {
    if (!this.#table) throw new Mistake('No game is open.')
    return this.#table
  }

  get replay(): Replay {
    if (!this.#replay) throw new Mistake('No replay is open.')
    return this.#replay
  }

  openReplay(id: string): Replay {
    return (this.#replay = this.host.replay(id))
  }

  startReview(seat: number): void {
    this.stopReview()
    this.#review = new AbortController()
    this.host.review(this.replay, seat, this.#review.signal, (review) => {
      this.#caller.push({ type: 'review', review })
    })
  }

  stopReview(): void {
    this.#review?.abort()
  }

  close(): void {
    this.stopReview()
    this.leave()
  }

  get openGame(): string | undefined {
    return this.#table?.match.snapshot.game
  }

  sitDown(id: string): void {
    // The new table first, so that opening the same game again does not stop its bots.
    const table = this.host.sitDown(id, (update) => {
      this.#caller.push({ type: 'table', update })
    })
    this.leave()
    this.#table = table
  }

  leave(): void {
    if (this.#table) this.host.leave(this.#table)
    this.#table = null
  }
}
