import { z } from 'zod'
import type { GameAction, Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import type { Prompt } from '../../engine/prompt.ts'
import type { Poll } from '../../engine/shared-board.ts'
import { listed } from '../../engine/words.ts'
import type { Snapshot } from '../../saves/records.ts'
import { checked } from '../messages/checked.ts'
import type { Parts } from '../match/parts.ts'
import { currentPoll } from '../match/waiver.ts'
import type { Question } from './question.ts'

/** Names those who say yes. It is no move of the game, and goes no further than the host. */
const pollAnswer = z.object({ type: z.literal('poll'), seats: z.array(z.int().nonnegative()).max(12) })
const answerOf = (action: unknown) => checked(pollAnswer, action, 'answer')

export interface OpenPoll extends Question {
  /** The snapshot once the people have answered. */
  answered: (action: unknown) => Snapshot
}

/** The question for the people at one device, if one of them is to act and has yet to answer it. */
export function openPoll(
  parts: Parts,
  snapshot: Snapshot,
  toAct: Seat,
  held: readonly Seat[],
): OpenPoll | null {
  const poll = currentPoll(parts, snapshot)
  if (!poll || at(snapshot.seats, toAct).polled?.topic === poll.topic) return null
  const people = held.filter((seat) => !at(snapshot.seats, seat).bot)
  const nameOf = (seat: Seat) => at(snapshot.seats, seat).name
  const willing = (action: unknown) => people.filter((seat) => answerOf(action).seats.includes(seat))
  return {
    seat: null,
    prompt: promptOf(poll, people, nameOf),
    preview(action) {
      const who = willing(action).map(nameOf)
      return {
        refusal: null,
        confirm: who.length > 0 ? `Go on with ${listed(who)}` : poll.nobody,
        facts: [],
      }
    },
    answered(action) {
      const yes = willing(action)
      const seats = snapshot.seats.map((player, seat) =>
        people.includes(seat)
          ? { ...player, polled: { topic: poll.topic, waives: !yes.includes(seat) } }
          : player,
      )
      return { ...snapshot, seats, revision: snapshot.revision + 1, paused: null }
    },
  }
}

function promptOf({ heading }: Poll<GameAction>, people: Seat[], nameOf: (seat: Seat) => string): Prompt {
  const nobody: z.infer<typeof pollAnswer> = { type: 'poll', seats: [] }
  const choices = people.map((seat) => ({ value: seat, label: nameOf(seat) }))
  const somebody = { ...nobody, seats: people.slice(0, 1) }
  return {
    ...heading,
    kind: 'poll',
    notes: [],
    layout: 'cards',
    options: [
      { id: 'nobody', label: 'Nobody does', action: nobody, fields: [] },
      {
        id: 'somebody',
        label: 'Somebody does',
        action: somebody,
        fields: [{ type: 'many', key: 'seats', label: 'Who', choices }],
      },
    ],
    initial: 'nobody',
  }
}
