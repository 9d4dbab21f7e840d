import { SeededChance } from '../../../engine/chance.ts'
import type { Tip } from '../../../engine/lesson.ts'
import { at } from '../../../engine/lists.ts'
import { chooseAction } from '../bot/choose.ts'
import { NORMAL } from '../bot/normal.ts'
import type { NationId } from '../content/nations.ts'
import type { Player } from '../model/state.ts'
import type { ActorView, View } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'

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
export function soundMove(view: ActorView): Action {
  return chooseAction(view, SeededChance.from('lesson'), NORMAL)
}
