import type { Audience } from '../../../../engine/presenter.ts'
import { counted } from '../../../../engine/words.ts'
import type { Action } from '../../actions.ts'
import { responseTo } from '../../crises/terms.ts'
import { developmentCard } from '../../data/developments.ts'
import { STAT_NAMES } from '../../data/stats.ts'
import { TABLES } from '../../data/tables.ts'
import type { View } from '../../view.ts'

const PASSES: Partial<Record<string, string>> = {
  offer: 'Make no offer',
  convert: 'Do not convert',
  policy: 'Play nothing',
}
const SPENDS = { invest: 'Invest', aid: 'Give', research: 'Spend', recover: 'Pay' }

/** The words on the primary button. */
export function confirmText({ decision }: View, action: Action, { names }: Audience): string {
  switch (action.type) {
    case 'pass':
      return PASSES[decision?.kind ?? ''] ?? 'Pass'
    case 'discard':
      return `Discard ${counted(action.cards.length, 'card')}`
    case 'offer':
      return `Offer ${counted(action.cards.length, 'card')} to ${names[action.target] ?? 'nobody'}`
    case 'answer':
      return action.cards.length === 0
        ? 'Answer with no cards'
        : `Answer with ${counted(action.cards.length, 'card')}`
    case 'decline':
      return 'Decline the offer'
    case 'confirm':
      return 'Make the trade'
    case 'withdraw':
      return 'Withdraw the offer'
    case 'grow':
      return `Raise ${STAT_NAMES[action.trait].full}`
    case 'convert':
      return `Convert ${STAT_NAMES[action.from].short} into ${STAT_NAMES[action.to].short}`
    case 'play':
      return `Play ${developmentCard(action.card).name}`
    case 'handOff':
    case 'giveAway':
      return `Give the war to ${names[action.target] ?? 'nobody'}`
    case 'invest':
    case 'aid':
    case 'research':
    case 'recover':
      return `${SPENDS[action.type]} ${action.amount} ECO`
    default: {
      const response = decision && 'card' in decision ? responseTo(decision, action.type) : null
      if (response?.table && !response.rolls) return `Roll on the ${TABLES[response.table].name} table`
      return response?.name ?? 'Confirm'
    }
  }
}
