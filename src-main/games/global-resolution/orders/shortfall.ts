import type { CrisisId } from '../content/crises.ts'
import { DECISION_LISTS, type CrisisAction } from '../content/decision-lists.ts'
import type { Stat } from '../content/stats.ts'
import { activePlayer, openCrisis, recoveryLeft } from '../model/queries.ts'
import type { CrisisDecision, OpenCrisis } from '../model/state.ts'
import type { ActorView } from '../model/view.ts'
import { amountLimit, termsOf } from '../rules/crises/terms.ts'

type Means = Stat | 'cards'

/** The first crisis still to come this turn that the player can pay for now, but could not after this answer. */
export function shortfall(view: ActorView, decision: CrisisDecision, action: CrisisAction): CrisisId | null {
  const waiting = crisesToCome(view, decision)
  for (const { means, held, spent } of outlays(view, decision, action)) {
    let needed = 0
    let recovery = recoveryLeft(view) - (action.type === 'recover' ? action.amount : 0)
    for (const crisis of waiting) {
      const price = Math.min(priceOf(view, crisis, means), crisis.type === 'disaster' ? recovery : Infinity)
      if (price === 0 || needed + price > held) continue
      needed += price
      if (crisis.type === 'disaster') recovery -= price
      if (needed > held - spent) return crisis.card
    }
  }
  return null
}

function outlays(
  view: ActorView,
  decision: CrisisDecision,
  action: CrisisAction,
): { means: Means; held: number; spent: number }[] {
  if (action.type === 'pressure')
    return [{ means: 'cards', held: view.hand.length, spent: action.cards.length }]
  const { costs } = termsOf(view, decision, action)
  return costs.map(({ stat, amount }) => ({ means: stat, held: activePlayer(view)[stat], spent: amount }))
}

/** The rest of this phase's agenda and, in the Crisis phase, the Disasters that the End phase will ask about. */
function crisesToCome(view: ActorView, decision: CrisisDecision): OpenCrisis[] {
  const agenda = view.agenda.flatMap((card) => openCrisis(view, card) ?? [])
  const disastersWait = view.phase === 'crisis' && view.turn < view.lastTurn
  const disasters = disastersWait ? activePlayer(view).crises.filter(({ type }) => type === 'disaster') : []
  return [...new Set([...agenda, ...disasters])].filter(({ card }) => card !== decision.card)
}

/** What the crisis needs of one means: its cheapest answer, or a Disaster's full instalment. */
function priceOf(view: ActorView, { type, card }: OpenCrisis, means: Means): number {
  if (means === 'cards') return type === 'peace' ? 1 : 0
  for (const response of DECISION_LISTS[type]) {
    const [cost, ...others] = response.costs ?? []
    if (cost?.stat !== means || others.length > 0) continue
    return type === 'disaster' ? cost.amount * amountLimit(view, { kind: type, card }, response) : cost.amount
  }
  return 0
}
