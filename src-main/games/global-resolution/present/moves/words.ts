import type { Audience } from '../../../../engine/presenter.ts'
import type { LogLine } from '../../../../engine/sentence.ts'
import type { Event, EventOf } from '../../model/events.ts'
import type { View } from '../../model/view.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { Consequences, Draft } from '../previews/draft.ts'

/** Who reads a move's words, and where the game stands. */
export interface Reader {
  view: View
  audience: Audience
}

/** The log's line for each of these events. Null leaves an event out. */
export type Lines<Logged extends Event['type']> = {
  [Type in Logged]: (event: EventOf<Type>, audience: Audience) => LogLine | null
}

/** All that is said of a move, by the types of its action and of the events that it logs. */
export interface Words<Type extends Action['type'], Logged extends Event['type'] = never> {
  /** The words on the primary button. The action need not be legal. */
  button(action: Action & { type: Type }, reader: Reader): string
  /** For Hint and the debrief, where the button leaves some of the choices to the panel. */
  name?(action: Action & { type: Type }, reader: Reader): string
  preview?(draft: Draft<Action & { type: Type }>): Consequences
  lines: Lines<Logged>
}
