import type { Seat, Viewer } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { StandingOrder } from '../../engine/presenter.ts'
import type { DraftPreview, Option, Preview, Prompt } from '../../engine/prompt.ts'
import type { Snapshot } from '../../saves/records.ts'
import { answerDue } from '../match/held-answers.ts'
import { checkedAction, type Parts } from '../match/parts.ts'
import { ordersInForce } from '../match/standing-orders.ts'
import type { Decision } from '../messages/table.ts'
import { audienceOf } from './table-update.ts'

const HANDED_BACK = 'You answered this with a card that you no longer hold, so it is back with you.'

/** A prompt, and the way to preview any answer to it. */
export interface Question {
  /** Null when it is put to everyone at a device. */
  seat: Seat | null
  prompt: Prompt
  preview: (action: unknown) => Preview<StandingOrder>
  previewDraft?: (option: Option, actions: unknown[]) => DraftPreview<StandingOrder> | undefined
}

/** The open decision, from the seat's own view or on the public board. Null if it cannot be put there. */
export function questionTo(parts: Parts, snapshot: Snapshot, seat: Seat, viewer: Viewer): Question | null {
  const { presenter, sharedBoard } = parts
  const view = parts.game.view(snapshot.state, viewer)
  const audience = audienceOf(snapshot, viewer)
  const read = (action: unknown) => checkedAction(parts, action)
  if (viewer === 'spectator') {
    const prompt = sharedBoard.prompt(view, audience)
    return prompt && { seat, prompt, preview: (action) => sharedBoard.preview(view, read(action), audience) }
  }
  const orders = ordersInForce(parts, snapshot, seat)
  const prompt = presenter.prompt(view, audience)
  const handedBack = answerDue(parts, snapshot, seat)?.refusal
  return {
    seat,
    prompt: handedBack ? { ...prompt, notes: [[HANDED_BACK], ...prompt.notes] } : prompt,
    preview: (action) => presenter.preview(view, read(action), audience, orders),
    previewDraft: (option, actions) =>
      presenter.previewDraft?.(view, { option, actions: actions.map(read) }, audience, orders),
  }
}

export function draftPreview(
  question: Question,
  id: string,
  actions: unknown[],
): DraftPreview<StandingOrder> {
  const option = question.prompt.options.find((each) => each.id === id)
  if (!option) throw new Mistake('This decision has no such option.')
  if (actions.length > 1 && !option.fields.some((field) => 'several' in field))
    throw new Mistake('That option makes one move at a time.')
  return question.previewDraft?.(option, actions) ?? question.preview(actions[0])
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
