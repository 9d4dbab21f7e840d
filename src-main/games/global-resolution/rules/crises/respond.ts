import { crisisCard } from '../../content/crises.ts'
import type { CrisisAction, Response } from '../../content/decision-lists.ts'
import type { Row } from '../../content/rows.ts'
import { actorIn, change, discardCards, type Play } from '../../model/play.ts'
import { openCrisis } from '../../model/queries.ts'
import type { CrisisDecision, OpenCrisis } from '../../model/state.ts'
import { rollOnTable, takeEffects } from '../effects.ts'
import { onlyResponse } from './choices.ts'
import { payOff } from './disaster.ts'
import { easeEconomicCrisis } from './economic.ts'
import { placeMarkers } from './global.ts'
import { closeCrisis } from './row.ts'
import { isSpending, plainly, termsOf } from './terms.ts'
import { bindWar, passWar } from './war.ts'

/** Works through the agenda as far as the next crisis that leaves the player a choice. */
export function nextOnAgenda(play: Play): CrisisDecision | null {
  const { state } = play
  for (let card = state.agenda.shift(); card !== undefined; card = state.agenda.shift()) {
    const crisis = openCrisis(state, card)
    const decision = crisis && askOrSettle(play, { kind: crisis.type, card })
    if (decision) return decision
  }
  return null
}

/** A crisis with one answer is settled unasked. How many answers it has is always public. */
export function askOrSettle(play: Play, decision: CrisisDecision): CrisisDecision | null {
  const only = onlyResponse(actorIn(play.ruleset, play.state, play.state.seat), decision)
  if (!only) return decision
  respond(play, decision, only, true)
  return null
}

/** Pays, takes the fixed effects, rolls, and then moves the crisis on. */
export function respond(play: Play, decision: CrisisDecision, chosen: CrisisAction, forced: boolean): void {
  const { state } = play
  const { seat } = state
  const { kind, card } = decision
  const action = plainly(chosen)
  const { response, costs, units, rolls, modifiers } = termsOf(
    actorIn(play.ruleset, state, seat),
    decision,
    action,
  )
  const cause = { source: crisisCard(card).type, card }
  const crisis = openCrisis(state, card)
  play.log?.push({ type: 'respond', seat, ...cause, kind, action, forced, changes: [] })

  for (const { stat, amount } of costs) change(play, seat, stat, -amount)
  if (action.type === 'pressure') discardCards(state, action.cards)
  for (let unit = 0; response.effects && unit < units; unit++)
    takeEffects(play, seat, response.effects, cause)
  for (let roll = 0; response.table && roll < rolls; roll++) {
    const row = rollOnTable(play, response.table, modifiers, cause)
    if (crisis) followRow(play, crisis, response, row)
  }

  if (response.ends) closeCrisis(play, card, 'resolved')
  else if (action.type === 'handOff' || action.type === 'giveAway') passWar(state, card, action.target)
  else if (isSpending(action) && crisis) countPayment(play, crisis, action.amount)
}

function followRow(play: Play, crisis: OpenCrisis, response: Response, row: Row): void {
  if (response.usesBonus || row.bonus) leaveBonus(play, crisis, row.bonus ?? 0)
  if (row.ends) closeCrisis(play, crisis.card, 'resolved')
  else if (crisis.type === 'war') bindWar(crisis, row)
  else if (crisis.type === 'economic') easeEconomicCrisis(play, crisis, row)
}

/** A new bonus replaces the one that the roll used up. */
function leaveBonus({ state }: Play, crisis: OpenCrisis, bonus: number): void {
  if (crisis.type === 'peace') crisis.bonuses[state.seat] = bonus
  else if ('bonus' in crisis) crisis.bonus = bonus
}

function countPayment(play: Play, crisis: OpenCrisis, amount: number): void {
  if (crisis.type === 'disaster') payOff(play, crisis, amount)
  else if ('markers' in crisis) placeMarkers(play, crisis, amount)
}
