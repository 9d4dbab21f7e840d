import { expectation } from '../../../engine/dice-table.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import type { CrisisId } from '../content/crises.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import { HAND_LIMIT } from '../content/limits.ts'
import type { Row } from '../content/rows.ts'
import { TABLES } from '../content/tables.ts'
import { openCrisis, recoveryShare, warTakers } from '../model/queries.ts'
import type { CrisisDecision, OpenCrisis } from '../model/state.ts'
import { listResponses } from '../rules/crises/choices.ts'
import { amountOf, termsOf, totalModifier, type Terms } from '../rules/crises/terms.ts'
import { freshWar } from '../rules/crises/war.ts'
import { spareWorth, worstFirst } from './cards.ts'
import { afterPaying, effectsWorth } from './effects.ts'
import { rivalries, worth, type Outlook } from './outlook.ts'

/**
 * A war only ever goes to the best placed of the rivals who can take it, the worst cards are spent first,
 * and no Disaster takes the points that a smaller one needs.
 */
export function sensibleResponses(outlook: Outlook, decision: CrisisDecision): CrisisAction[] {
  const { view } = outlook
  const responses: CrisisAction[] = []
  listResponses(
    decision.kind === 'peace' ? { ...view, hand: worstFirst(outlook) } : view,
    responses,
    decision,
  )
  if (decision.kind !== 'disaster') return responses.filter(aimedAtLeader(outlook, decision))
  const share = recoveryShare(view, decision.card)
  return responses.filter((action) => amountOf(action) <= share)
}

function aimedAtLeader(outlook: Outlook, { kind }: CrisisDecision): (action: CrisisAction) => boolean {
  if (kind !== 'war' && kind !== 'fifthWar') return () => true
  const takers = warTakers(outlook.view)
  const leader =
    takers.length > 0 ? best(takers, (seat) => worth(outlook, at(outlook.view.players, seat))) : null
  return (action) => !('target' in action) || action.target === leader
}

/** Weighs an answer by its costs, its table's odds, and what the crisis will cost if it stays. */
export function responseWorth(outlook: Outlook, decision: CrisisDecision, action: CrisisAction): number {
  const { view, judgement, player } = outlook
  const terms = termsOf(view, decision, action)
  const { response, costs, units, rolls, modifiers } = terms
  const paid = afterPaying(player, costs)
  const circumstances = { crisis: decision.card }
  const fixed = units * effectsWorth(outlook, paid, response.effects ?? [], circumstances)
  const certain = worth(outlook, paid) + fixed + sideWorth(outlook, decision.card, action)
  const crisis = staysOpen(outlook, decision, terms, action)
  if (!response.table) return certain + (crisis ? judgement.prospects(outlook, crisis, null, action) : 0)
  const rowWorth = (row: Row) =>
    rolls * effectsWorth(outlook, paid, row.effects, circumstances) +
    (crisis && !row.ends ? judgement.prospects(outlook, crisis, row, action) : 0)
  return certain + expectation(TABLES[response.table], totalModifier(modifiers), rowWorth)
}

function staysOpen(
  { view }: Outlook,
  { card }: CrisisDecision,
  { response }: Terms,
  action: CrisisAction,
): OpenCrisis | null {
  return response.ends || 'target' in action ? null : openCrisis(view, card)
}

/** The harm that a war does its new holder, or the loss of the cards spent on pressure. */
function sideWorth(outlook: Outlook, card: CrisisId, action: CrisisAction): number {
  if ('target' in action) {
    const burden = outlook.judgement.prospects(outlook, freshWar(card), null, action)
    return -at(rivalries(outlook), action.target) * burden
  }
  if (action.type !== 'pressure') return 0
  const overLimit = Math.max(0, outlook.view.hand.length - HAND_LIMIT)
  return -sum(action.cards.slice(overLimit).map((spent) => spareWorth(outlook, spent)))
}
