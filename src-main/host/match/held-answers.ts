import type { GameAction, Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Approach } from '../../engine/plan.ts'
import type { Move, Snapshot } from '../../saves/records.ts'
import type { Parts } from './parts.ts'

// An answer to a planned offer lies beside the state, with the seat that gave it, until the offer is played.

type Player = Snapshot['seats'][number]

/** What the committed plans of others will ask of a seat, in the order of play. */
export function approachesTo({ game, planner }: Parts, { state, seats }: Snapshot, seat: Seat): Approach[] {
  return seats.flatMap(({ plan, bot }, from) => {
    if (bot || from === seat || plan?.stop !== null) return []
    const approach = planner?.approachIn(game.view(state, from), plan.steps)
    return approach?.to === seat ? [approach] : []
  })
}

export function answerTo({ seats }: Snapshot, seat: Seat, key: string): GameAction | undefined {
  return at(seats, seat).answers?.find((answer) => answer.key === key)?.action
}

/** With no action, the answer is taken back. */
export function withAnswer(snapshot: Snapshot, seat: Seat, key: string, action?: GameAction): Snapshot {
  const { seats } = snapshot
  const player = at(seats, seat)
  const others = player.answers?.filter((answer) => answer.key !== key) ?? []
  // An offer can be changed again and again, so only the latest answers are kept.
  const answers = (action ? [...others, { key, action }] : others).slice(-2 * seats.length)
  return { ...snapshot, seats: seats.with(seat, holding(player, answers)) }
}

/** The answer that a seat holds to the open question, and why it can no longer be played, if it cannot. */
export function answerDue({ game, planner }: Parts, snapshot: Snapshot, seat: Seat) {
  const { answers, bot } = at(snapshot.seats, seat)
  const key = answers && !bot && planner?.openApproach(game.view(snapshot.state, seat))
  const action = key ? answerTo(snapshot, seat, key) : undefined
  return key && action ? { key, action, refusal: game.refusal(snapshot.state, action) } : null
}

/** An answer is spent once its question is past, and none outlasts the round. */
export function withAnswersAfter(parts: Parts, before: Snapshot, after: Snapshot, move: Move): Player[] {
  if (after.round !== before.round) return after.seats.map(withoutAnswers)
  const spent = answerDue(parts, before, move.seat)
  return spent ? withAnswer(after, move.seat, spent.key).seats : after.seats
}

export function withoutAnswers(player: Player): Player {
  return holding(player, [])
}

function holding(player: Player, answers: NonNullable<Player['answers']>): Player {
  const changed: Player = { ...player, answers }
  if (answers.length === 0) delete changed.answers
  return changed
}
