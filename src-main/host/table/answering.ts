import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { DraftPreview, Preview } from '../../engine/prompt.ts'
import type { Match } from '../match/match.ts'
import { checkedAction, checkedOrder } from '../match/parts.ts'
import type { Hint } from '../messages/table.ts'
import type { Curtain } from './curtain.ts'
import type { Feed } from './feed.ts'
import type { Hints } from './hint.ts'
import { draftPreview } from './question.ts'
import { questionAt, seatOnShow, seatsPlayed } from './seating.ts'

/** What a page does about the open decision. Each request names the revision that it answers. */
export class Answering {
  readonly #match: Match
  readonly #feed: Feed
  readonly #curtain: Curtain

  constructor(match: Match, feed: Feed, curtain: Curtain) {
    this.#match = match
    this.#feed = feed
    this.#curtain = curtain
  }

  act(revision: number, action: unknown, keep: unknown): void {
    const { question, asked, viewer } = this.#asked(revision)
    if ('answered' in question) {
      this.#match.advance([], question.answered(action))
      return
    }
    const { parts, snapshot } = this.#match
    const move = checkedAction(parts, action)
    const refusal = viewer === 'spectator' && parts.game.refusal(snapshot.state, move)
    if (refusal) {
      const plainToAll = question.preview(move).refusal
      if (plainToAll) throw new Mistake(plainToAll)
      this.#curtain.keepRefusal(asked, refusal)
      this.#feed.show()
      throw new Mistake('That move cannot be made. The reason is behind the curtain.')
    }
    this.#match.act(asked, move, keep === undefined ? undefined : checkedOrder(this.#match.parts, keep))
  }

  preview(revision: number, action: unknown): Preview<StandingOrder> {
    return this.#asked(revision).question.preview(action)
  }

  previewDraft(revision: number, option: string, actions: unknown[]): DraftPreview<StandingOrder> {
    return draftPreview(this.#asked(revision).question, option, actions)
  }

  /** A refusal may speak of the hand, so that must be on show. */
  actRun(revision: number, actions: unknown[]): void {
    this.#asked(revision)
    this.#match.actRun(
      seatOnShow(this.#feed.seating),
      actions.map((action) => checkedAction(this.#match.parts, action)),
    )
  }

  async hint(revision: number, hints: Hints): Promise<Hint> {
    const hint = await hints.for(this.#match, this.#seatToAdvise(revision))
    // The curtain may have dropped meanwhile, or the seat changed hands.
    this.#seatToAdvise(revision)
    return hint
  }

  /** The question that this page may answer, at the decision that it names. */
  #asked(revision: number) {
    this.#match.checkRevision(revision)
    const seating = this.#feed.seating
    const { asked, viewer } = seating
    const question = questionAt(this.#match, seating, this.#curtain)
    if (question && asked !== null) return { question, asked, viewer }
    const { toAct, snapshot } = this.#match
    if (toAct === null) throw new Mistake('The game is over.')
    if (!seatsPlayed(seating).includes(toAct)) throw new Mistake('It is not your move.')
    const { bot, name } = at(snapshot.seats, toAct)
    throw new Mistake(
      bot ? 'A bot is playing this seat. Take it back first.' : `${name} must lift the curtain first.`,
    )
  }

  /** A hint is drawn from a hand, so that must be on show. */
  #seatToAdvise(revision: number): Seat {
    this.#asked(revision)
    return seatOnShow(this.#feed.seating)
  }
}
