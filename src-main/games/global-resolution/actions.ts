import type { Seat } from '../../engine/game.ts'
import type { DevelopmentId } from './data/developments.ts'
import type { Trait } from './data/stats.ts'

/** Answers a crisis with a line of its decision list. */
export type CrisisAction =
  | {
      type:
        | 'war'
        | 'diplomacy'
        | 'appease'
        | 'apologise'
        | 'coverUp'
        | 'crackDown'
        | 'suppress'
        | 'decriminalise'
        | 'ignore'
    }
  | { type: 'handOff' | 'giveAway'; target: Seat }
  /** `boost` is how many +1s are bought on top of the price. */
  | { type: 'stimulus' | 'austerity' | 'reform' | 'fund'; boost: number }
  /** `amount` is the ECO spent. Spending 0 is the same as `ignore`. */
  | { type: 'invest' | 'aid' | 'research' | 'recover'; amount: number }
  | { type: 'pressure'; cards: DevelopmentId[] }

/** Each of `trait`, `target` and `discard` is null unless the card asks for it. */
export interface PlayAction {
  type: 'play'
  card: DevelopmentId
  trait: Trait | null
  target: Seat | null
  discard: DevelopmentId | null
}

export type Action =
  /** Makes no more offers, no conversion, or no more plays. */
  | { type: 'pass' }
  | { type: 'discard'; cards: DevelopmentId[] }
  | { type: 'offer'; target: Seat; cards: DevelopmentId[]; wants: Trait | null }
  | { type: 'answer'; cards: DevelopmentId[] }
  | { type: 'decline' | 'confirm' | 'withdraw' }
  | { type: 'grow'; trait: Trait }
  | { type: 'convert'; from: Trait; to: Trait }
  | PlayAction
  | CrisisAction
