import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import type { CrisisId } from '../content/crises.ts'
import type { Cost } from '../content/effects.ts'
import { WAR_LIMIT } from '../content/limits.ts'
import { scoreOf, type Stats, type Trait } from '../content/stats.ts'
import type { Actor } from './play.ts'
import type { Ruleset } from './ruleset.ts'
import type { OpenCrisis, Player, World } from './state.ts'

export function toAct({ decision, seat }: World): Seat | null {
  if (decision === null) return null
  return decision.kind === 'answer' ? decision.rival : seat
}

/** The player whose part of the phase it is. */
export function activePlayer(world: World): Player {
  return at(world.players, world.seat)
}

export function rivalsOf(world: World, seat: Seat): Seat[] {
  const rivals = []
  for (let other = 0; other < world.players.length; other++) if (other !== seat) rivals.push(other)
  return rivals
}

/** A crisis in the active player's row or the global row. Null for a card that lies in neither. */
export function openCrisis(world: World, card: CrisisId): OpenCrisis | null {
  for (const crisis of activePlayer(world).crises) if (crisis.card === card) return crisis
  for (const crisis of world.globals) if (crisis.card === card) return crisis
  return null
}

/** The trait in which a Diplomatic Success pays the active player. */
export function spoilsTrait(world: World, card: CrisisId): Trait {
  const crisis = openCrisis(world, card)
  return crisis?.type === 'war' && crisis.won ? 'economy' : 'social'
}

export function canTakeWar({ crises }: Player): boolean {
  let wars = 0
  for (const { type } of crises) if (type === 'war') wars++
  return wars < WAR_LIMIT
}

/** The rivals to whom the active player could pass a war. */
export function warTakers(world: World): Seat[] {
  return rivalsOf(world, world.seat).filter((seat) => canTakeWar(at(world.players, seat)))
}

export function canPay(stats: Stats, { stat, amount }: Cost): boolean {
  return scoreOf(stats, stat) >= amount
}

/** What a Development's minus takes from these scores, or null if it bars them from playing the card. */
export function minusTaken({ minusIsLoss }: Ruleset, stats: Stats, minus: Cost): number | null {
  if (canPay(stats, minus)) return minus.amount
  return minusIsLoss ? scoreOf(stats, minus.stat) : null
}

/** Every Crisis that lies face up outside the discards. */
export function crisesInPlay({ players, globals, decision }: World): CrisisId[] {
  const cards = [...players.flatMap(({ crises }) => crises), ...globals].map(({ card }) => card)
  if (decision && 'card' in decision && !cards.includes(decision.card)) cards.push(decision.card)
  return cards
}

/** The Disaster points that the active player may still pay off this turn, over all their Disasters. */
export function recoveryLeft(actor: Actor): number {
  const { recoveryInAll } = actor.ruleset
  return recoveryInAll === null ? Infinity : recoveryInAll - (activePlayer(actor).paidOff ?? 0)
}

/** The part of that which is best spent on this card. Every Disaster takes the same toll, so the smallest go first. */
export function recoveryShare(actor: Actor, card: CrisisId): number {
  const pointsOn = (other: CrisisId) => {
    const crisis = openCrisis(actor, other)
    return crisis?.type === 'disaster' ? crisis.points : 0
  }
  const smaller = actor.agenda.map(pointsOn).filter((points) => points < pointsOn(card))
  return Math.max(0, recoveryLeft(actor) - sum(smaller))
}
