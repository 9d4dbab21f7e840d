import type { Seat, Viewer } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { Preview, Prompt } from '../../engine/prompt.ts'
import type { Snapshot } from '../../saves/records.ts'
import { checked } from '../messages/checked.ts'
import type { Parts } from '../match/parts.ts'
import type { Decision } from '../messages/table.ts'
import { audienceOf } from './table-update.ts'

/** A prompt, and the way to preview any answer to it. */
export interface Question {
  /** Null when it is put to everyone at a device. */
  seat: Seat | null
  prompt: Prompt
  preview: (action: unknown) => Preview<StandingOrder>
}

/** The open decision, from the seat's own view or on the public board. Null if it cannot be put there. */
export function questionTo(parts: Parts, snapshot: Snapshot, seat: Seat, viewer: Viewer): Question | null {
  const board = viewer === 'spectator' ? parts.sharedBoard : parts.presenter
  const view = parts.game.view(snapshot.state, viewer)
  const audience = audienceOf(snapshot, viewer)
  const prompt = board.prompt(view, audience)
  const preview = (action: unknown) =>
    board.preview(view, checked(parts.module.schemas.action, action, 'action'), audience)
  return prompt && { seat, prompt, preview }
}

export function decisionOf({ revision }: Snapshot, { seat, prompt, preview }: Question): Decision {
  const options = prompt.options.map((option) => ({ ...option, preview: preview(option.action) }))
  return { ...prompt, id: revision, seat, options }
}

/** What a person alone in a seat is asked, if anything. */
export function decisionFor(parts: Parts, snapshot: Snapshot, seat: Seat): Decision | null {
  if (seat !== parts.game.toAct(snapshot.state) || at(snapshot.seats, seat).bot) return null
  const question = questionTo(parts, snapshot, seat, seat)
  return question && decisionOf(snapshot, question)
}
