import type { Event } from '../model/events.ts'
import type { State } from '../model/state.ts'
import type { View } from '../model/view.ts'
import type { Action } from './moves/index.ts'

export interface Types {
  state: State
  action: Action
  view: View
  event: Event
}
