import { lowestScore } from '../content/stats.ts'
import { activePlayer, recoveryShare } from '../model/queries.ts'
import type { Decision } from '../model/state.ts'
import type { ActorView } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import { answer, type AnswerType } from './answers.ts'
import { leastUseful } from './card-order.ts'
import { lowestTrait } from './lowest-trait.ts'
import type { RoutineId } from './order.ts'

/** Any earlier, a point of the lowest trait earns more by the end than Aid's 1D6 PP. */
const AID_PAYS_TURNS = 12

interface Routine {
  label: string
  /** Null for a decision that is not this routine's. */
  choose(view: ActorView, decision: Decision): Action | null
}

function always(label: string, kind: Decision['kind'], choose: (view: ActorView) => Action): Routine {
  return { label, choose: (view, decision) => (decision.kind === kind ? choose(view) : null) }
}

function answering(label: string, type: AnswerType, size: number | 'most' = 0): Routine {
  return {
    label,
    choose: (view, decision) => ('card' in decision ? answer(view, decision, type, size) : null),
  }
}

export const ROUTINES: Record<RoutineId, Routine> = {
  'grow-lowest': always('Grow my lowest trait', 'grow', (view) => ({
    type: 'grow',
    trait: lowestTrait(activePlayer(view)),
  })),
  'make-no-offers': always('Make no trade offers', 'offer', () => ({ type: 'pass' })),
  'decline-trades': always('Decline all trades', 'answer', () => ({ type: 'decline' })),
  'most-on-technology': answering('Spend the most on Technology', 'research', 'most'),
  'most-on-environment': answering('Invest the most in the Environment', 'invest', 'most'),
  'most-on-disasters': { label: 'Pay the most towards Disasters', choose: mostOnDisasters },
  'whole-hand-on-peace': answering('Put my whole hand into Peace Talks', 'pressure', 'most'),
  'least-on-stimulus': answering('Meet Economic crises with the smallest stimulus', 'stimulus'),
  'least-on-fund': answering('Fund Standard of Living at the lowest price', 'fund'),
  'crack-down': answering('Crack down on Crime', 'crackDown'),
  apologise: answering('Apologise for Scandals', 'apologise'),
  'discard-least-useful': {
    label: 'Discard the cards that help my weak traits least',
    choose: (view, decision) =>
      decision.kind === 'discard' ? { type: 'discard', cards: leastUseful(view, decision.count) } : null,
  },
  'aid-from-surplus': {
    label: `Give aid from ECO above my lowest trait; with none, ask only in the last ${AID_PAYS_TURNS} turns`,
    choose: aidFromSurplus,
  },
}

function mostOnDisasters(view: ActorView, decision: Decision): Action | null {
  if (decision.kind !== 'disaster') return null
  const share = Math.min(recoveryShare(view, decision.card), activePlayer(view).economy)
  return share === 0 ? { type: 'ignore' } : answer(view, decision, 'recover', share)
}

/** Aid that would cost the player's lowest trait is a real choice late in the game, so then they are asked. */
function aidFromSurplus(view: ActorView, decision: Decision): Action | null {
  if (decision.kind !== 'aid') return null
  const player = activePlayer(view)
  const surplus = player.economy - lowestScore(player)
  if (surplus > 0) return answer(view, decision, 'aid', surplus)
  return view.lastTurn - view.turn >= AID_PAYS_TURNS ? { type: 'ignore' } : null
}
