import type { Seat } from '../../../engine/game.ts'
import { Mistake } from '../../../engine/mistake.ts'
import type { StandingOrder } from '../../../engine/presenter.ts'
import type { DraftPreview } from '../../../engine/prompt.ts'
import type { Snapshot } from '../../../saves/records.ts'
import { checkedAction } from '../../match/parts.ts'
import type { TableUpdate } from '../../messages/table.ts'
import { decisionOf, draftPreview, questionTo, type Question } from '../../table/question.ts'
import type { Replay } from '../replay.ts'
import type { PastMove } from './moves.ts'

/** A decision of a finished game, put to its seat again. */
export class Retry {
  readonly #replay: Replay
  readonly #frame: number
  readonly #before: Snapshot
  readonly #seat: Seat
  readonly #question: Question

  constructor(replay: Replay, frame: number) {
    if (!replay.info.finished) throw new Mistake('A decision can be tried again once the game is over.')
    const { snapshot, held } = replay.position(frame)
    const seat = held ? null : replay.parts.game.toAct(snapshot.state)
    const question = seat !== null && questionTo(replay.parts, snapshot, seat, seat)
    if (!question) throw new Mistake('There is no decision to try at that moment.')
    this.#replay = replay
    this.#frame = frame
    this.#before = snapshot
    this.#seat = seat
    this.#question = question
  }

  /** The table as the seat saw it. */
  table(): TableUpdate {
    const { table } = this.#replay.frame(this.#frame, this.#seat)
    return { ...table, decision: decisionOf(this.#before, this.#question) }
  }

  preview(option: string, actions: unknown[]): DraftPreview<StandingOrder> {
    return draftPreview(this.#question, option, actions)
  }

  answer(sent: unknown): Pick<PastMove, 'before' | 'seat' | 'action'> {
    const { parts } = this.#replay
    const action = checkedAction(parts, sent)
    const refusal = parts.game.refusal(this.#before.state, action)
    if (refusal) throw new Mistake(refusal)
    return { before: this.#before, seat: this.#seat, action }
  }
}
