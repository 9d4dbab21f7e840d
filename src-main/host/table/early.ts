import type { GameAction, Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Approach } from '../../engine/plan.ts'
import type { EarlyQuestion, StandingOrder } from '../../engine/presenter.ts'
import type { Preview } from '../../engine/prompt.ts'
import type { Snapshot } from '../../saves/records.ts'
import { answerTo, approachesTo, withAnswer } from '../match/held-answers.ts'
import { checkedAction, type Parts } from '../match/parts.ts'
import { answerByOrders, ordersInForce, withOrders } from '../match/standing-orders.ts'
import type { Decision, EarlyCard } from '../messages/table.ts'
import { decisionOf } from './question.ts'
import { audienceOf } from './table-update.ts'

// What a person may answer before they are asked: a committed offer, or a limit for a company on show.

interface Early extends EarlyQuestion {
  /** The answer that is held, in words. */
  answer: string | null
  /** The snapshot with this answer held, or with none. */
  holding(action?: GameAction): Snapshot
}

/** A seat that is being asked something has no time for limits, and one that plays only bots has no need. */
export function earlyCards(parts: Parts, snapshot: Snapshot, seat: Seat): EarlyCard[] {
  const { seats, state } = snapshot
  if (at(seats, seat).bot || seats.filter(({ bot }) => !bot).length < 2) return []
  const offers = approachesTo(parts, snapshot, seat).flatMap(
    (each) => offer(parts, snapshot, seat, each) ?? [],
  )
  const limits = parts.game.toAct(state) === seat ? [] : earlyOrders(parts, snapshot, seat)
  return [...offers, ...limits].map(({ key, label, answer }) => ({ key, label, answer }))
}

/** One such question. It can still be answered once it is really asked, so that nothing half typed is lost. */
export class EarlyAnswer {
  readonly #parts: Parts
  readonly #snapshot: Snapshot
  readonly #seat: Seat
  readonly #question: Early

  constructor(parts: Parts, snapshot: Snapshot, seat: Seat, key: string) {
    const approaches = [...approachesTo(parts, snapshot, seat), ...openApproach(parts, snapshot, seat)]
    const offers = approaches.flatMap((each) => offer(parts, snapshot, seat, each) ?? [])
    const question = [...offers, ...earlyOrders(parts, snapshot, seat)].find((each) => each.key === key)
    if (!question || at(snapshot.seats, seat).bot) throw new Mistake('That can no longer be answered.')
    this.#parts = parts
    this.#snapshot = snapshot
    this.#seat = seat
    this.#question = question
  }

  get decision(): Decision {
    const preview = (action: unknown) => this.preview(action)
    return decisionOf(this.#snapshot, { seat: this.#seat, prompt: this.#question.prompt(), preview })
  }

  preview(action: unknown): Preview<StandingOrder> {
    return { ...this.#question.preview(checkedAction(this.#parts, action)), keep: undefined }
  }

  /** The snapshot with an answer held, or with null none. */
  given(action: unknown): Snapshot {
    if (action === null) return this.#question.holding()
    const { refusal } = this.preview(action)
    if (refusal) throw new Mistake(refusal)
    return this.#question.holding(checkedAction(this.#parts, action))
  }
}

function openApproach({ game, planner }: Parts, { state }: Snapshot, seat: Seat): Approach[] {
  const key = game.toAct(state) === seat && planner?.openApproach(game.view(state, seat))
  return key ? [{ key, to: seat, label: () => '', foresee: (view) => view }] : []
}

/** Null if a standing order will answer it. */
function offer(parts: Parts, snapshot: Snapshot, seat: Seat, approach: Approach): Early | null {
  const { game, presenter } = parts
  const { key } = approach
  const view = approach.foresee(game.view(snapshot.state, seat))
  const audience = audienceOf(snapshot, seat)
  const held = answerTo(snapshot, seat, key)
  if (!held && answerByOrders(parts, snapshot, seat)(view)) return null
  return {
    key,
    label: approach.label(audience),
    answer: held ? presenter.moveName(view, held, audience) : null,
    prompt: () => presenter.prompt(view, audience),
    preview: (action) => presenter.preview(view, action, audience),
    holding: (action) => withAnswer(snapshot, seat, key, action),
  }
}

function earlyOrders(parts: Parts, snapshot: Snapshot, seat: Seat): Early[] {
  const { game, presenter, orders } = parts
  const inForce = ordersInForce(parts, snapshot, seat)
  const questions = presenter.earlyOrders?.(
    game.view(snapshot.state, seat),
    audienceOf(snapshot, seat),
    inForce,
  )
  return (questions ?? []).map((question) => {
    const held = inForce.find(({ id }) => id === question.key)
    return {
      ...question,
      answer: held ? orders.label(held) : null,
      holding(action) {
        const order = action && question.preview(action).keep?.order
        return withOrders(
          snapshot,
          seat,
          order ? { start: [order], cancel: [] } : { start: [], cancel: [question.key] },
        )
      },
    }
  })
}
