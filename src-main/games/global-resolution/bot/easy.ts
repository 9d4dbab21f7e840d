import { pick, type Chance } from '../../../engine/chance.ts'
import type { ActorView } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import { chooseAction } from './choose.ts'
import { rankedMoves } from './moves.ts'
import { NORMAL } from './normal.ts'
import { outlookFrom, type Judgement, type Styling } from './outlook.ts'

/** Normal's rules of thumb, with a thought for only the next two turns. */
const SHORT_SIGHTED: Judgement = { ...NORMAL, weights: { ...NORMAL.weights, horizon: 2 } }

/** Easy cannot tell apart moves that are within this many PP of each other. */
const BLUR = 1

/** Any move that looks about as good as the best. It never passes while there is something better to do. */
export function easy(view: ActorView, chance: Chance, styled: Styling = (plain) => plain): Action {
  // With no limit on conversions, short sight would spend a whole nation on the next two turns' income.
  const unchecked = view.decision?.kind === 'convert' && view.ruleset.convertsAgain
  const [first, ...others] = rankedMoves(outlookFrom(view, styled(unchecked ? NORMAL : SHORT_SIGHTED)))
  if (!first) return chooseAction(view, chance, styled(SHORT_SIGHTED))
  if (first.action.type === 'pass') return first.action
  const alike = others.filter(({ action, worth }) => action.type !== 'pass' && first.worth - worth <= BLUR)
  return pick([first, ...alike], chance).action
}
