import { z } from 'zod'
import type { GameAction, GameEvent, Seat } from '../engine/game.ts'
import { gameLength } from '../engine/length.ts'
import { medals } from '../engine/goals.ts'
import { levels } from '../engine/levels.ts'
import { scenarioSchema } from '../engine/scenario.ts'
import { handicapSteps } from '../engine/start.ts'
import { count, heldLegacies, name, packName, seat } from './fields.ts'
import { saveFormat } from './format.ts'
import { heldAnswer, plan } from './plan-record.ts'

const event = z.looseObject({
  type: z.string(),
  reveals: z.boolean().exactOptional(),
  secret: z.looseObject({ seats: z.array(seat) }).exactOptional(),
})

/** The scenario or challenge that a game is a try at, as the career keeps it. */
export const trial = z.strictObject({
  kind: z.enum(['scenario', 'challenge']),
  id: name,
  title: name,
  /** Null until the game is over, and if it earned none. */
  medal: z.enum(medals).nullable(),
})
export type Trial = z.infer<typeof trial>

/** How the people at a table are cutting their game short. */
const ending = z.strictObject({
  /** The earliest first. */
  conceded: z.array(seat),
  /** Those who have said that they would stop. */
  agreed: z.array(seat),
  /** They all have, and the state knows. */
  stopped: z.boolean(),
})
export type Ending = z.infer<typeof ending>

const clockRange = 'A clock gives from 10 to 600 seconds for a decision.'
export const clockSeconds = z.int().min(10, clockRange).max(600, clockRange)

/** All that is needed to play on. The game's own schemas check `state`, `pack`, the orders and a plan's actions. */
export const snapshot = z.strictObject({
  format: z.literal(saveFormat),
  game: name,
  setup: z.strictObject({
    sides: z.array(name),
    rules: z.array(name),
    pack: z.unknown().optional(),
    length: gameLength.exactOptional(),
    legacies: z.array(heldLegacies).exactOptional(),
  }),
  /** What its owner calls the pack in `setup`. */
  packName: packName.exactOptional(),
  /** Absent for the printed deal. */
  start: z.strictObject({ handicaps: z.array(count.max(handicapSteps)) }).exactOptional(),
  seats: z.array(
    z.strictObject({
      name,
      bot: z.enum(levels).nullable(),
      /** Absent for the plain bot, and in a person's seat. */
      style: name.exactOptional(),
      /** It is a person's seat, even while a bot plays it for them. */
      person: z.boolean(),
      /** A bot has made a move for its person. */
      aided: z.literal(true).exactOptional(),
      /** Its person plays from the LAN, so the desktop does not see its hand. */
      lan: z.boolean(),
      /** Its answer to the last question that was put to the whole table. */
      polled: z.strictObject({ topic: name, waives: z.boolean() }).nullable(),
      orders: z.array(z.looseObject({ id: z.string() })),
      plan: plan.exactOptional(),
      answers: z.array(heldAnswer).exactOptional(),
      /** Its device was shared until lately, so this hand stays behind the curtain until its owner asks. */
      curtained: z.literal(true).exactOptional(),
    }),
  ),
  /** People who share a device play with no curtain. */
  openHands: z.boolean(),
  /** The time for each decision. Absent for a game with no clock. */
  clock: z.strictObject({ seconds: clockSeconds, paused: z.boolean() }).optional(),
  /** It is a guided first game, and its guide has not been dismissed. */
  guided: z.boolean(),
  /** It was played on from a replay, or is a copy of a try. */
  playedOn: z.literal(true).exactOptional(),
  trial: trial.exactOptional(),
  /** Beside the setup and not in it, as bots are sent that, and would see the stacked decks. */
  scenario: scenarioSchema.exactOptional(),
  seed: name,
  chance: z.array(z.int32()).length(4).readonly(),
  /** Only with duplicate play's dice: how often each purpose has been rolled for. */
  keyed: z.record(name, count).readonly().exactOptional(),
  state: z.unknown(),
  /** Names the decision that is open. It only ever grows, through Undo too. */
  revision: count,
  round: count,
  /** How many log ids the steps so far have used. */
  logged: count,
  /** The public standings at the start, after each round, and now. */
  course: z.array(z.array(z.number())).min(2),
  ending: ending.exactOptional(),
  /** Null until the game is over. */
  outcome: z.strictObject({ winners: z.array(seat), places: z.array(seat) }).nullable(),
  /** How many of the latest steps this seat may take back. */
  undo: z.strictObject({ seat, steps: count }).nullable(),
  /** After an Undo, this seat's `pausedOrders` wait until it has moved by hand. */
  paused: seat.nullable(),
  /** The ids of the orders whose own move was taken back. */
  pausedOrders: z.array(name).exactOptional(),
})
export type Snapshot = z.infer<typeof snapshot>

/** One action and what came of it. The deal has no move, and neither has a note from the host. */
export const step = z.strictObject({
  /** The log id of its first line. */
  at: count,
  move: z
    .strictObject({
      seat,
      action: z.looseObject({ type: z.string() }),
      by: z.enum(['person', 'order', 'bot']),
      joined: z.literal(true).exactOptional(),
    })
    .nullable(),
  events: z.array(event),
  note: z.string().max(500).exactOptional(),
  ending: ending.exactOptional(),
  restart: snapshot.pick({ state: true, chance: true, seed: true }).exactOptional(),
})

export interface Move {
  seat: Seat
  action: GameAction
  by: 'person' | 'order' | 'bot'
  /** It was sent in one run with the move before it, and is undone with it. */
  joined?: true
}

export interface Step {
  at: number
  move: Move | null
  events: GameEvent[]
  /** From the host: to everyone where there is no move, and otherwise to its seat alone, on why it was made. */
  note?: string
  /** For a concession, or a word on stopping: the snapshot's `ending` from here on. */
  ending?: Ending
  /** Where a game was played on from a replay or a copy, with fresh dice and its unseen cards reshuffled. */
  restart?: Pick<Snapshot, 'state' | 'chance' | 'seed'>
}

/** The snapshot at a round's first decision, and the steps that followed it. */
export interface Round {
  checkpoint: Snapshot
  steps: Step[]
}
export const round: z.ZodType<Round> = z.strictObject({ checkpoint: snapshot, steps: z.array(step) })

/** A step, with the snapshot that it leads to. */
export interface Change {
  snapshot: Snapshot
  step: Step
}

/** A whole game, apart from any database. */
export interface GameRecord {
  name: string
  snapshot: Snapshot
  rounds: Round[]
}
export const gameHead = z.strictObject({ name, snapshot })

/** A step with nothing to show still takes a log id, so that `at` names it. */
export function idsUsedBy({ events }: Step): number {
  return Math.max(1, events.length)
}

/** The positions that a round's steps set outright. */
export function restartsIn({ checkpoint, steps }: Round): Snapshot[] {
  return steps.flatMap(({ restart }) => (restart ? [{ ...checkpoint, ...restart }] : []))
}

/** Files a change under its round. The step that ends a round belongs to it, and leads to the next checkpoint. */
export function extend(record: GameRecord, { snapshot, step }: Change): void {
  record.rounds.at(-1)?.steps.push(step)
  if (snapshot.round !== record.snapshot.round) record.rounds.push({ checkpoint: snapshot, steps: [] })
  record.snapshot = snapshot
}
