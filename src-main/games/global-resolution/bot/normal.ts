import type { Chance } from '../../../engine/chance.ts'
import { best } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import { gain, lose } from '../data/effects.ts'
import { CONVERSION, FREE_LEVELS } from '../data/limits.ts'
import { TRAITS } from '../data/stats.ts'
import { conversions } from '../phases/growth.ts'
import type { View } from '../view.ts'
import { choosePlay, worstFirst } from './cards.ts'
import { chooseResponse } from './crises.ts'
import { effectsWorth } from './effects.ts'
import { outlookFrom, type Outlook } from './outlook.ts'
import { chooseAnswer, chooseConfirmation, chooseOffer } from './trades.ts'
import type { Weights } from './weights.ts'

/** Takes the action that promises the most PP by the end, looking one step ahead. */
export function chooseAction(view: View, chance: Chance, weights: Weights): Action {
  const { decision, trade } = view
  if (!decision) throw new Error('The game is over.')
  const outlook = outlookFrom(view, weights)
  switch (decision.kind) {
    case 'discard':
      return { type: 'discard', cards: worstFirst(outlook).slice(0, decision.count) }
    case 'offer':
      return chooseOffer(outlook, chance)
    case 'answer':
    case 'confirm':
      if (!trade) throw new Error('The view is not that of the seat to act.')
      return decision.kind === 'answer' ? chooseAnswer(outlook, trade) : chooseConfirmation(outlook, trade)
    case 'grow':
      return chooseGrowth(outlook)
    case 'convert':
      return chooseConversion(outlook)
    case 'policy':
      return choosePlay(outlook)
    default:
      return chooseResponse(outlook, decision)
  }
}

function chooseGrowth(outlook: Outlook): Action {
  const trait = best(TRAITS, (choice) => effectsWorth(outlook, outlook.player, [gain(FREE_LEVELS, choice)]))
  return { type: 'grow', trait }
}

function chooseConversion(outlook: Outlook): Action {
  return best<Action>([{ type: 'pass' }, ...conversions(outlook.player)], (action) => {
    if (action.type !== 'convert') return 0
    const effects = [lose(CONVERSION.spends, action.from), gain(CONVERSION.gains, action.to)]
    return effectsWorth(outlook, outlook.player, effects)
  })
}
