import type { Tip } from '../../../engine/lesson.ts'
import type { Action } from '../actions.ts'

export interface Advice extends Pick<Tip, 'title' | 'text'> {
  action?: Action
}
