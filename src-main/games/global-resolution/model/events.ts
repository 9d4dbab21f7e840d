import type { Seat } from '../../../engine/game.ts'
import type { LegacyEvent } from '../../../engine/legacies.ts'
import type { CrisisId, CrisisType } from '../content/crises.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import type { Stat, Trait } from '../content/stats.ts'
import type { TableId } from '../content/table-id.ts'
import type { CrisisDecision } from './state.ts'

/** A change as it was really made: a loss that met 0 is smaller than the printed one. */
export interface Change {
  seat: Seat
  stat: Stat
  by: number
  /** The score afterwards. */
  to: number
  /** The D6 faces that set its size. */
  dice?: number[]
}

export interface Modifier {
  /** The table's trait is High or Low, an earlier roll left a bonus, more was paid, or a legacy adds to it. */
  reason: 'high' | 'low' | 'bonus' | 'boost' | 'legacy'
  amount: number
}

/** Where changes came from, for the breakdown of a score. */
export type Source = 'quirk' | 'growth' | 'development' | 'prestige' | CrisisType

/** Every change to a score is in exactly one event of this kind. */
interface Changing {
  seat: Seat
  source: Source
  changes: Change[]
}

type Secret<Part> = { seats: Seat[] } & Part

interface RollEvent extends Changing {
  type: 'roll'
  table: TableId
  /** A Development if the source is `development`, null for a quirk, and otherwise a Crisis. */
  card: number | null
  face: number
  modifiers: Modifier[]
  /** An index into the table's rows. */
  row: number
}

/** Its changes are the costs and fixed effects. Any rolls follow as events of their own. */
interface RespondEvent extends Changing {
  type: 'respond'
  kind: CrisisDecision['kind']
  card: CrisisId
  /** Spending nothing is recorded as `ignore`. */
  action: CrisisAction
  /** There was only one answer, so the player was not asked. */
  forced: boolean
}

export type CloseReason = 'resolved' | 'expired' | 'unclaimed'

export type Event = { reveals?: boolean } &
  /** Extra starting PP, before the first turn. */
  (
    | { type: 'handicap'; seat: Seat; prestige: number }
    | { type: 'turn'; turn: number }
    | { type: 'shuffle'; deck: 'development' | 'crisis' }
    | { type: 'draw'; seat: Seat; count: number; secret?: Secret<{ cards: DevelopmentId[] }> }
    | { type: 'discard'; seat: Seat; cards: DevelopmentId[]; reason: 'quirk' | 'limit' }
    /** In the five trade events, `seat` acts and `rival` is the other party. */
    | {
        type: 'offer'
        seat: Seat
        rival: Seat
        secret?: Secret<{ cards: DevelopmentId[]; wants: Trait | null }>
      }
    | { type: 'answer'; seat: Seat; rival: Seat; secret?: Secret<{ cards: DevelopmentId[] }> }
    | { type: 'decline' | 'withdraw'; seat: Seat; rival: Seat }
    | {
        type: 'trade'
        seat: Seat
        rival: Seat
        gave: number
        got: number
        secret?: Secret<{ offered: DevelopmentId[]; returned: DevelopmentId[] }>
      }
    | ({ type: 'grow' | 'convert' | 'prestige' } & Changing)
    | ({ type: 'play'; card: DevelopmentId; target: Seat | null; discard: DevelopmentId | null } & Changing)
    | { type: 'look'; seat: Seat; count: number; secret?: Secret<{ cards: CrisisId[] }> }
    | { type: 'flip'; seat: Seat; card: CrisisId }
    | { type: 'magnitude'; seat: Seat; card: CrisisId; dice: number[]; points: number }
    /** An Economic timer is set, less any discount. */
    | { type: 'timer'; seat: Seat; card: CrisisId; dice: number[]; discount: number; timer: number }
    | { type: 'shorten'; seat: Seat; card: CrisisId; dice: number[]; timer: number }
    /** An Embarrassment's losses, or those of a Disaster or an Economic crisis in the End phase. */
    | ({ type: 'toll'; card: CrisisId } & Changing)
    /** A crisis is discarded: dealt with, out of time, or a fifth war that nobody could take. */
    | { type: 'close'; seat: Seat; card: CrisisId; reason: CloseReason }
    | { type: 'over'; winners: Seat[]; scores: number[] }
    | LegacyEvent
    | RollEvent
    | RespondEvent
  )

export type EventOf<Type extends Event['type']> = Event & { type: Type }
