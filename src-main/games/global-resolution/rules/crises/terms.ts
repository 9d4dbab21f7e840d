import { certainModifier } from '../../../../engine/dice-table.ts'
import type { GameAction } from '../../../../engine/game.ts'
import { DECISION_LISTS, type CrisisAction, type Response } from '../../content/decision-lists.ts'
import { pay, type Cost } from '../../content/effects.ts'
import { MARKERS_TO_CLOSE } from '../../content/limits.ts'
import { levelOf, scoreOf } from '../../content/stats.ts'
import { TABLES } from '../../content/tables.ts'
import type { Modifier } from '../../model/events.ts'
import type { Actor } from '../../model/play.ts'
import { activePlayer, openCrisis, recoveryLeft } from '../../model/queries.ts'
import { perksOf } from '../../model/ruleset.ts'
import type { CrisisDecision, World } from '../../model/state.ts'

type Ruled = Omit<Actor, 'hand'>

/** What an answer to a crisis comes to. The rules, the bots and the prompts all read it from here. */
export interface Terms {
  response: Response
  /** In full, with any boost. */
  costs: Cost[]
  /** How many times the response's effects happen. */
  units: number
  /** How many times the response's table is rolled: 0 if it has none. */
  rolls: number
  modifiers: Modifier[]
}

export function responseTo({ kind }: CrisisDecision, type: string): Response | null {
  for (const response of DECISION_LISTS[kind]) if (response.type === type) return response
  return null
}

/** Whether the action is a line of this crisis's list, legal or not. */
export function isAnswer(decision: CrisisDecision, action: GameAction): action is CrisisAction {
  return responseTo(decision, action.type) !== null
}

/** Goes by its type, since `in` is slow among actions of so many shapes. */
export function isSpending(action: CrisisAction): action is Extract<CrisisAction, { amount: number }> {
  const { type } = action
  return type === 'aid' || type === 'research' || type === 'invest' || type === 'recover'
}

/** The ECO that the action names as its `amount`: 0 if it has none. */
export function amountOf(action: CrisisAction): number {
  return isSpending(action) ? action.amount : 0
}

/** Spending nothing is Ignore. */
export function plainly(action: CrisisAction): CrisisAction {
  return isSpending(action) && action.amount === 0 ? { type: 'ignore' } : action
}

/** Takes any action on the decision's list, affordable or not. */
export function termsOf(world: Ruled, decision: CrisisDecision, chosen: CrisisAction): Terms {
  const action = plainly(chosen)
  const response = responseTo(decision, action.type)
  if (!response) throw new RangeError(`The ${decision.kind} list has no ${action.type}.`)
  const units = isSpending(action) ? action.amount : 1
  const boost = response.boost || action.type === 'pressure' ? boostOf(action) : 0
  const extra = boost * (response.boost?.amount ?? 0)
  const modifiers = freeModifiers(world, decision, response)
  if (boost > 0) modifiers.push({ reason: 'boost', amount: boost })
  return {
    response,
    costs: response.costs?.map(({ amount, stat }) => pay(amount * units + extra, stat)) ?? [],
    units,
    rolls: response.table ? units * (response.rolls ?? 1) : 0,
    modifiers,
  }
}

export function totalModifier(modifiers: readonly Modifier[]): number {
  let total = 0
  for (const { amount } of modifiers) total += amount
  return total
}

/** The +1s that the action buys. At Peace Talks, each card after the first is one. */
export function boostOf(action: CrisisAction): number {
  if (action.type === 'pressure') return Math.max(0, action.cards.length - 1)
  return 'boost' in action ? action.boost : 0
}

/** The boost that makes the best row certain. No more may be bought. */
export function usefulBoost(world: Ruled, decision: CrisisDecision, response: Response): number {
  if (!response.table) return 0
  const free = totalModifier(freeModifiers(world, decision, response))
  return Math.max(0, certainModifier(TABLES[response.table]) - free)
}

/** The highest `boost` that is both useful and affordable. */
export function maxBoost(world: Ruled, decision: CrisisDecision, response: Response): number {
  if (!response.boost) return 0
  const { stat, amount } = response.boost
  const spare = scoreOf(activePlayer(world), stat) - (response.costs?.[0]?.amount ?? 0)
  return Math.max(0, Math.min(Math.floor(spare / amount), usefulBoost(world, decision, response)))
}

/** The most cards that may be discarded at Peace Talks. */
export function maxPressure(
  world: Ruled,
  decision: CrisisDecision,
  response: Response,
  handSize: number,
): number {
  return Math.min(handSize, 1 + usefulBoost(world, decision, response))
}

/** The most ECO that the card takes now, however rich the player is. */
export function amountLimit(actor: Actor, { card }: CrisisDecision, { upTo = 0 }: Response): number {
  const crisis = openCrisis(actor, card)
  if (crisis?.type === 'disaster') return Math.min(upTo, crisis.points, recoveryLeft(actor))
  if (crisis && 'markers' in crisis) return Math.min(upTo, MARKERS_TO_CLOSE - crisis.markers)
  return upTo
}

/** The highest `amount` that the card takes and the player can afford. */
export function maxAmount(actor: Actor, decision: CrisisDecision, response: Response): number {
  return Math.min(amountLimit(actor, decision, response), activePlayer(actor).economy)
}

function freeModifiers(world: Ruled, { card }: CrisisDecision, { table, usesBonus }: Response): Modifier[] {
  const modifiers: Modifier[] = []
  const trait = table && TABLES[table].trait
  const level = trait && levelOf(scoreOf(activePlayer(world), trait))
  if (level) modifiers.push({ reason: level, amount: level === 'high' ? 1 : -1 })
  for (const { tables, amount } of perksOf(world.ruleset, world.seat).rollBonuses)
    if (table && tables.includes(table)) modifiers.push({ reason: 'legacy', amount })
  const bonus = usesBonus ? waitingBonus(world, card) : 0
  if (bonus > 0) modifiers.push({ reason: 'bonus', amount: bonus })
  return modifiers
}

function waitingBonus(world: World, card: number): number {
  const crisis = openCrisis(world, card)
  if (crisis?.type === 'peace') return crisis.bonuses[world.seat] ?? 0
  return crisis && 'bonus' in crisis ? crisis.bonus : 0
}
