import type { Thinkers } from '../../ai/thinkers.ts'
import type { GameAction, Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Snapshot } from '../../saves/records.ts'
import { questionFor } from '../match/bot-turns.ts'
import type { Match } from '../match/match.ts'
import type { Parts } from '../match/parts.ts'
import type { Hint } from '../messages/table.ts'
import { adviserFor } from './goals.ts'
import { advisedSheet, isAskedOnSheet } from './sheet.ts'
import { audienceOf } from './table-update.ts'

/** A move in words, with what the evaluation likes about it. */
export function explainMove(
  parts: Parts,
  snapshot: Snapshot,
  seat: Seat,
  action: GameAction,
  played?: GameAction,
): Hint {
  const view = parts.game.view(snapshot.state, seat)
  return {
    action,
    label: parts.presenter.moveName(view, action, audienceOf(snapshot, seat)),
    reason: adviserFor(parts, snapshot, seat).reason(view, action, played),
  }
}

/** Hard's choice for a player's own view. A seat has one in flight at most. */
export class Hints {
  readonly #thinkers: Thinkers
  readonly #inFlight = new Set<string>()

  constructor(thinkers: Thinkers) {
    this.#thinkers = thinkers
  }

  async for(match: Match, seat: Seat): Promise<Hint> {
    const { parts, snapshot, slot } = match
    const asker = `${slot.id}/${seat}`
    if (this.#inFlight.has(asker)) throw new Mistake('A hint is on its way already.')
    this.#inFlight.add(asker)
    try {
      const action = await this.#thinkers.think(questionFor(parts, snapshot, seat, 'hard'))
      match.checkRevision(snapshot.revision)
      const hint = explainMove(parts, snapshot, seat, action)
      return isAskedOnSheet(parts, snapshot)
        ? { ...hint, sheet: advisedSheet(parts, snapshot, seat, action) }
        : hint
    } finally {
      this.#inFlight.delete(asker)
    }
  }
}
