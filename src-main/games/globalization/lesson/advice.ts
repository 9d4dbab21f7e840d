import type { Tip } from '../../../engine/lesson.ts'
import type { Action } from '../rules/moves/index.ts'

export interface Advice extends Pick<Tip, 'title' | 'text'> {
  action?: Action
}
