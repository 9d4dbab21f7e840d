import type { Cost } from '../../../ai/coaching/cost.ts'
import type { Thinkers } from '../../../ai/thinkers.ts'
import type { GameAction, Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import { roleOf } from '../../../engine/scenario.ts'
import type { Snapshot } from '../../../saves/records.ts'
import type { Replay } from '../replay.ts'
import type { PastMove } from './moves.ts'

/** A move, and what it gave up. Null where Hard would have made it too. */
export interface Costed extends PastMove {
  cost: Cost | null
}

export function totalCost(moves: readonly Costed[]): number {
  return sum(moves.map(({ cost }) => cost?.margin.gain ?? 0))
}

/** Small enough that another page's request soon has its turn at the thread. */
const movesATask = 12

/** Has a replay's moves studied in a worker thread, a few at a time. `onStudied` may throw, to stop it. */
export class Analyst {
  readonly #replay: Replay
  readonly #thinkers: Thinkers
  readonly #onStudied: (moves: number) => Promise<void>

  constructor(replay: Replay, thinkers: Thinkers, onStudied: (moves: number) => Promise<void>) {
    this.#replay = replay
    this.#thinkers = thinkers
    this.#onStudied = onStudied
  }

  async costs(moves: readonly PastMove[]): Promise<Costed[]> {
    const costs = await this.#inTasks(moves, (some) => this.#costsOf(some))
    return moves.map((move, index) => ({ ...move, cost: costs[index] ?? null }))
  }

  /** For a move that might have been made instead. It meets the same worlds as the one that was. */
  async cost(before: Snapshot, seat: Seat, action: GameAction): Promise<Cost | null> {
    return at(await this.#costsOf([{ before, seat, action }]), 0)
  }

  async luck(moves: readonly PastMove[], seat: Seat, rival: Seat): Promise<number> {
    const lucks = await this.#inTasks(moves, (some) => {
      const played = some.map(({ before, action, after }) => ({
        before: before.state,
        action,
        after: after.state,
        seed: seedOf(before),
      }))
      return this.#thinkers.luck({ ...this.#study, seat, rival, moves: played })
    })
    return sum(lucks)
  }

  get #study() {
    const { game, setup } = this.#replay.record.snapshot
    return { game, setup, effort: 1 }
  }

  #costsOf(moves: readonly Pick<PastMove, 'before' | 'seat' | 'action'>[]): Promise<(Cost | null)[]> {
    const { game, module } = this.#replay.parts
    const { scenario } = this.#replay.record.snapshot
    const choices = moves.map(({ before, seat, action }) => ({
      view: game.view(before.state, seat),
      chosen: action,
      seed: seedOf(before),
      role: scenario && roleOf(module.info, scenario, seat),
    }))
    return this.#thinkers.costs({ ...this.#study, choices })
  }

  async #inTasks<Finding>(
    moves: readonly PastMove[],
    study: (some: PastMove[]) => Promise<Finding[]>,
  ): Promise<Finding[]> {
    const findings: Finding[] = []
    while (findings.length < moves.length) {
      const some = moves.slice(findings.length, findings.length + movesATask)
      findings.push(...(await study(some)))
      await this.#onStudied(some.length)
    }
    return findings
  }
}

/** So a game's debrief is the same each time. */
function seedOf({ seed, logged }: Snapshot): string {
  return `${seed}/debrief/${logged}`
}
