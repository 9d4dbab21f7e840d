import type { Thinkers } from '../../ai/thinkers.ts'
import type { Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import { questionFor } from '../match/bot-turns.ts'
import type { Match } from '../match/match.ts'
import type { Hint } from '../messages/table.ts'
import { inWords } from './advice.ts'
import { adviserFor } from './goals.ts'
import { advisedSheet, isAskedOnSheet } from './sheet.ts'
import { audienceOf } from './table-update.ts'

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
      const advice = await this.#thinkers.advise(questionFor(parts, snapshot, seat, 'hard'))
      match.checkRevision(snapshot.revision)
      const hard = adviserFor(parts, snapshot, seat)
      const hint = inWords(
        parts,
        hard,
        parts.game.view(snapshot.state, seat),
        audienceOf(snapshot, seat),
        advice,
      )
      return isAskedOnSheet(parts, snapshot)
        ? { ...hint, sheet: advisedSheet(parts, snapshot, seat, advice) }
        : hint
    } finally {
      this.#inFlight.delete(asker)
    }
  }
}
