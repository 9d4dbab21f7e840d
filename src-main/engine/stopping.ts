import type { RuleTypes } from './game.ts'

/** How a game ends early, once its people agree to stop. Every view here is the spectator's. */
export interface Stopping<T extends RuleTypes = RuleTypes> {
  /** Why there is nothing left to cut short, or null. */
  refusal(view: T['view']): string | null
  /** Completes "to stop …", such as "after this turn". */
  terms: string
  /** Mutates the state. The open decision stays open. */
  apply(state: T['state']): void
}
