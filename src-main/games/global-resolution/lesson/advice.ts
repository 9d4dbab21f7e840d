import { SeededChance } from '../../../engine/chance.ts'
import type { Tip } from '../../../engine/lesson.ts'
import { at } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import { bots } from '../bot/index.ts'
import type { NationId } from '../data/nations.ts'
import type { Player } from '../state.ts'
import type { View } from '../view.ts'

export const SIDES: NationId[] = ['usa', 'eu']
export const LEARNER = 0
export const RIVAL = 1

export interface Advice extends Pick<Tip, 'title' | 'text'> {
  action?: Action
}

export function learnerIn(view: View): Player {
  return at(view.players, LEARNER)
}

/** For where the lesson has no point of its own to make. Its luck is fixed, so a reload gives the same tip. */
export function soundMove(view: View): Action {
  return bots().normal(view, SeededChance.from('lesson'))
}
