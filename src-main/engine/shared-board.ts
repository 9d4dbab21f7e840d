import type { Audience, GameTypes } from './presenter.ts'
import type { Preview, Prompt } from './prompt.ts'

/** One question for a whole table, which spares those who say no a turn behind the curtain. */
export interface Poll<Action> {
  /** The table is asked once on each topic. */
  topic: string
  heading: Pick<Prompt, 'eyebrow' | 'title' | 'subtitle' | 'icon' | 'entry'>
  /** The words on the button when nobody does, such as "No trades this turn". */
  nobody: string
  /** What is played for each seat that said no. */
  waiver: Action
}

/** What people at one device can settle with no hand on show. Every view here is the spectator's. */
export interface SharedBoard<T extends GameTypes = GameTypes> {
  /** Null when the open decision needs a hand. */
  prompt(view: T['view'], audience: Audience): Prompt | null
  /** It can refuse only what the whole table can see to be illegal. */
  preview(view: T['view'], action: T['action'], audience: Audience): Preview<T['order']>
  poll?(view: T['view']): Poll<T['action']> | null
}
