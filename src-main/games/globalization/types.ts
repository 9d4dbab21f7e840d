import type { Chance } from '../../engine/chance.ts'
import type { Log } from '../../engine/game.ts'
import type { Action } from './actions.ts'
import type { Event } from './events.ts'
import type { Ruleset } from './ruleset.ts'
import type { State, View } from './state.ts'

export interface GlobalizationRules {
  state: State
  action: Action
  view: View
  event: Event
}

/** What each step of a turn works with. */
export interface Play {
  ruleset: Ruleset
  state: State
  chance: Chance
  log: Log<Event>
}
