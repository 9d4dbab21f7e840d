import { expectation } from '../../../engine/dice-table.ts'
import { at, best, range, sum } from '../../../engine/lists.ts'
import type { CrisisAction } from '../actions.ts'
import { responseCandidates } from '../crises/choices.ts'
import { termsOf, totalModifier, type Terms } from '../crises/terms.ts'
import { strategicValue, type CrisisId } from '../data/crises.ts'
import { TOLLS } from '../data/decision-lists.ts'
import { HAND_LIMIT, RECOVERY_A_TURN } from '../data/limits.ts'
import { TABLES, type Row, type WarBinding } from '../data/tables.ts'
import type { CrisisDecision, Disaster, EconomicCrisis, OpenCrisis } from '../state.ts'
import { openCrisis, warTakers } from '../world.ts'
import { spareWorth, worstFirst } from './cards.ts'
import { afterPaying, effectsWorth } from './effects.ts'
import { rivalries, worth, type Outlook } from './outlook.ts'
import type { Weights } from './weights.ts'

const WAR_WEIGHTS: Record<WarBinding, keyof Weights> = {
  any: 'warOpen',
  war: 'warBoundToFight',
  warOrAppease: 'warAfterDisaster',
  diplomacy: 'warAfterVictory',
}

/** Weighs each answer by its costs, its table's odds, and what the crisis will cost if it stays. */
export function chooseResponse(outlook: Outlook, decision: CrisisDecision): CrisisAction {
  const { view } = outlook
  const hand = decision.kind === 'peace' ? worstFirst(outlook) : view.hand
  const answers = responseCandidates(view, hand, decision).filter(aimedAtLeader(outlook, decision))
  return best(answers, (action) => responseWorth(outlook, decision, action))
}

/** A war only ever goes to the best placed of the rivals who can take it. */
function aimedAtLeader(outlook: Outlook, { kind }: CrisisDecision): (action: CrisisAction) => boolean {
  if (kind !== 'war' && kind !== 'fifthWar') return () => true
  const takers = warTakers(outlook.view)
  const leader =
    takers.length > 0 ? best(takers, (seat) => worth(outlook, at(outlook.view.players, seat))) : null
  return (action) => !('target' in action) || action.target === leader
}

function responseWorth(outlook: Outlook, decision: CrisisDecision, action: CrisisAction): number {
  const terms = termsOf(outlook.view, decision, action)
  const { response, costs, units, rolls, modifiers } = terms
  const paid = afterPaying(outlook.player, costs)
  const circumstances = { crisis: decision.card }
  const fixed = units * effectsWorth(outlook, paid, response.effects ?? [], circumstances)
  const certain = worth(outlook, paid) + fixed + sideWorth(outlook, decision.card, action)
  const crisis = staysOpen(outlook, decision, terms, action)
  if (!response.table) return certain + (crisis ? prospects(outlook, crisis, null, action) : 0)
  const rowWorth = (row: Row) =>
    rolls * effectsWorth(outlook, paid, row.effects, circumstances) +
    (crisis && !row.ends ? prospects(outlook, crisis, row, action) : 0)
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
  if ('target' in action) return -at(rivalries(outlook), action.target) * warProspects(outlook, card, 'any')
  if (action.type !== 'pressure') return 0
  const overLimit = Math.max(0, outlook.view.hand.length - HAND_LIMIT)
  return -sum(action.cards.slice(overLimit).map((spent) => spareWorth(outlook, spent)))
}

/** What a crisis that is still open after this answer and row is worth, against 0 for one that is gone. */
function prospects(outlook: Outlook, crisis: OpenCrisis, row: Row | null, action: CrisisAction): number {
  const { weights, level, fade } = outlook
  const bonus = fade * level * weights.bonus * (row?.bonus ?? 0)
  switch (crisis.type) {
    case 'war':
      return warProspects(outlook, crisis.card, row?.next ?? crisis.next)
    case 'economic':
      return bonus + economicProspects(outlook, crisis, row)
    case 'disaster':
      return disasterProspects(outlook, crisis, 'amount' in action ? action.amount : 0)
    case 'living':
      return bonus + fade * level * weights.livingOpen
    case 'crime':
      return bonus + fade * level * weights.crimeOpen
    default:
      return 0
  }
}

function warProspects({ weights, level, fade }: Outlook, card: CrisisId, next: WarBinding): number {
  return fade * level * (weights[WAR_WEIGHTS[next]] + weights.warValue * strategicValue(card))
}

function economicProspects(outlook: Outlook, { timer }: EconomicCrisis, row: Row | null): number {
  const { weights, level, player, turnsAfterThis } = outlook
  const toll = effectsWorth(outlook, player, TOLLS.economic)
  const lasting = (turns: number) => {
    if (turns <= 0) return 0
    const later = Math.min(turns - 1, turnsAfterThis)
    // Each later turn brings a decision that costs about as much as the toll.
    return toll + Math.max(2 * later * toll, -weights.economicCure * level)
  }
  if (!row?.shortens) return lasting(timer)
  return sum(range(6, 1).map((face) => lasting(timer - face))) / 6
}

/** What is not paid now must be paid later, and takes a toll in the meantime. */
function disasterProspects(
  { weights, level, turnsAfterThis }: Outlook,
  { points }: Disaster,
  paid: number,
): number {
  const left = points - paid
  const payingOn = left * weights.disasterPoint + Math.ceil(left / RECOVERY_A_TURN) * weights.disasterToll
  // Tolls matter less as the game runs out, so one that is never paid off costs half for each turn.
  const leavingIt = ((turnsAfterThis + 1) * weights.disasterToll) / 2
  return level * Math.max(payingOn, leavingIt)
}
