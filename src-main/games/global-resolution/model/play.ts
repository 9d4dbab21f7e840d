import type { Chance } from '../../../engine/chance.ts'
import { restock } from '../../../engine/deck.ts'
import type { Log, Seat } from '../../../engine/game.ts'
import { at, remove } from '../../../engine/lists.ts'
import type { DevelopmentId } from '../content/developments.ts'
import { scoreOf, setScore, type Stat } from '../content/stats.ts'
import type { Change, Event, Source } from './events.ts'
import type { Ruleset } from './ruleset.ts'
import type { State, World } from './state.ts'

/** A game in motion: its rules, its state, its luck and its record. */
export interface Play {
  ruleset: Ruleset
  state: State
  chance: Chance
  log: Log<Event>
}

/** All that the seat to act knows. Moves are listed and judged by this alone, so they give away no secret. */
export interface Actor extends World {
  ruleset: Ruleset
  hand: readonly DevelopmentId[]
}

export function actorIn(ruleset: Ruleset, state: State, actor: Seat): Actor {
  const { turn, lastTurn, phase, seat, decision, agenda, players, globals, hands } = state
  return { turn, lastTurn, phase, seat, decision, agenda, players, globals, ruleset, hand: at(hands, actor) }
}

/** Scores stop at 0. The change is recorded on the latest event that takes changes. */
export function change({ state, log }: Play, seat: Seat, stat: Stat, by: number, dice?: number[]): void {
  const player = at(state.players, seat)
  const from = scoreOf(player, stat)
  const to = setScore(player, stat, Math.max(0, from + by))
  if (log && (to !== from || dice)) record(log, { seat, stat, by: to - from, to, ...(dice && { dice }) })
}

function record(log: Event[], made: Change): void {
  const event = log.findLast((logged) => 'changes' in logged)
  if (!event) throw new Error('A score changed before any event gave the reason.')
  event.changes.push(made)
  if (made.dice) event.reveals = true
}

/** The luck for the active player's roll over a card, or over their quirk. */
export function luckFor({ state, chance }: Play, roll: string, source: Source, card: number | null): Chance {
  // A Development keeps its luck in whichever turn it is played.
  return (
    chance.keyedTo?.(roll, state.seat, source, card, source === 'development' ? null : state.turn) ?? chance
  )
}

export function rollD6(luck: Chance, count: number): number[] {
  const faces = []
  while (faces.length < count) faces.push(luck.die(6))
  return faces
}

/** Null when the pile and the discards are both empty. */
export function takeTopCard({ state, chance, log }: Play, deck: 'development' | 'crisis'): number | null {
  const cards = deck === 'crisis' ? state.crisisDeck : state.developmentDeck
  if (restock(cards, chance, deck)) log?.push({ type: 'shuffle', deck })
  return cards.pile.pop() ?? null
}

export function drawCards(play: Play, seat: Seat, wanted: number): void {
  const cards: DevelopmentId[] = []
  while (cards.length < wanted) {
    const card = takeTopCard(play, 'development')
    if (card === null) break
    cards.push(card)
  }
  if (cards.length === 0) return
  at(play.state.hands, seat).push(...cards)
  play.log?.push({ type: 'draw', seat, count: cards.length, reveals: true, secret: { seats: [seat], cards } })
}

export function activeHand(state: State): DevelopmentId[] {
  return at(state.hands, state.seat)
}

/** From the active player's hand. */
export function discardCards(state: State, cards: readonly DevelopmentId[]): void {
  for (const card of cards) {
    remove(activeHand(state), card)
    state.developmentDeck.discards.push(card)
  }
}
