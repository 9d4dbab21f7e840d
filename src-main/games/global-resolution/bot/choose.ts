import type { Chance } from '../../../engine/chance.ts'
import { best } from '../../../engine/lists.ts'
import type { ActorView } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import { worstFirst } from './cards.ts'
import { ratedMoves } from './moves.ts'
import { outlookFrom, type Judgement } from './outlook.ts'

/** Takes the action that promises the most PP by the end. */
export function chooseAction(view: ActorView, chance: Chance, judgement: Judgement): Action {
  const { decision, trade } = view
  if (!decision) throw new Error('The game is over.')
  const outlook = outlookFrom(view, judgement)
  switch (decision.kind) {
    case 'discard':
      return { type: 'discard', cards: worstFirst(outlook).slice(0, decision.count) }
    case 'offer':
      return judgement.offer(outlook, chance)
    case 'answer':
    case 'confirm':
      if (!trade) throw new Error('The view is not that of the seat to act.')
      return judgement[decision.kind](outlook, trade, chance)
    default:
      return best(ratedMoves(outlook), (move) => move.worth).action
  }
}
