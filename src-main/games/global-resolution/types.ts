import type { Action } from './actions.ts'
import type { Event } from './events.ts'
import type { State } from './state.ts'
import type { View } from './view.ts'

export interface Types {
  state: State
  action: Action
  view: View
  event: Event
}
