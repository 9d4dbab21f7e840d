import { at } from '../../../engine/lists.ts'
import {
  developmentCard,
  DEVELOPMENTS,
  needsTarget,
  traitChoices,
  type DevelopmentId,
} from '../content/developments.ts'
import { HAND_LIMIT, PLAYS_A_TURN } from '../content/limits.ts'
import type { Stats } from '../content/stats.ts'
import { minusTaken, rivalsOf } from '../model/queries.ts'
import type { PlayAction } from '../rules/moves/play.ts'
import { sizeOf } from './card-sizes.ts'
import { afterPaying, effectsWorth, type Circumstances } from './effects.ts'
import { worth, type CardCorrection, type Outlook } from './outlook.ts'

/** What a card is worth to a seat, played in its best way. */
export function cardWorth(outlook: Outlook, card: DevelopmentId, seat = outlook.seat): number {
  const key = seat * DEVELOPMENTS.length + card
  let value = outlook.cardWorths.get(key)
  if (value === undefined) {
    value = bestWorth(outlook, at(outlook.view.players, seat), card)
    outlook.cardWorths.set(key, value)
  }
  return value
}

function bestWorth(outlook: Outlook, stats: Stats, card: DevelopmentId): number {
  const development = developmentCard(card)
  if (development.cost && minusTaken(outlook.view.ruleset, stats, development.cost) === null) return 0
  const ways: Circumstances[] = needsTarget(development)
    ? rivalsOf(outlook.view, outlook.seat).map((target) => ({ target }))
    : [{}, ...traitChoices(development).map((trait) => ({ trait }))]
  return Math.max(0, ...ways.map((way) => playedWorth(outlook, stats, card, way)))
}

/** The best cards will be played this turn, the next best kept, and the rest discarded. */
export function handWorth(outlook: Outlook, hand: readonly DevelopmentId[]): number {
  const { weights, view, level } = outlook
  let total = view.globals.some(({ type }) => type === 'peace') ? weights.peaceCard * level * hand.length : 0
  worthsInOrder(outlook, hand).forEach((value, place) => {
    const unplayed = place < PLAYS_A_TURN + HAND_LIMIT ? weights.keptCard : weights.excessCard
    total += value * (place < PLAYS_A_TURN ? weights.playedCard : unplayed)
  })
  return total
}

/** The best first. One offer weighs thousands of hands, and inserting is several times as fast as `sort`. */
function worthsInOrder(outlook: Outlook, hand: readonly DevelopmentId[]): number[] {
  const worths: number[] = []
  for (const card of hand) {
    const value = cardWorth(outlook, card)
    let place = worths.length
    for (; place > 0 && (worths[place - 1] ?? 0) < value; place--) worths[place] = worths[place - 1] ?? 0
    worths[place] = value
  }
  return worths
}

/** What is given up by discarding a card that would otherwise be kept. */
export function spareWorth(outlook: Outlook, card: DevelopmentId): number {
  const { weights, level } = outlook
  return weights.anyCard * level + weights.spareCard * edgeOfKeeping(outlook, card)
}

/** What is given up by playing a card now, when it might suit a later turn better. */
export function waitingWorth(outlook: Outlook, card: DevelopmentId): number {
  const { weights, fade } = outlook
  const waiting = weights.patience && weights.patience * fade * edgeOfKeeping(outlook, card)
  return waiting - correction(outlook, card, 'play')
}

function edgeOfKeeping(outlook: Outlook, card: DevelopmentId): number {
  return Math.max(0, keptWorth(outlook, card) - outlook.weights.commonCard * outlook.level)
}

/** By the time that a kept card is played, other traits may be the weak ones. */
function keptWorth(outlook: Outlook, card: DevelopmentId): number {
  const now = cardWorth(outlook, card)
  const later = outlook.weights.laterNeeds * outlook.fade
  const kept = later === 0 ? now : now + later * (sizeOf(outlook, card) - now)
  return kept + correction(outlook, card, 'keep')
}

/** It fades, since a card of the last turn is worth just what it does. */
function correction(
  { judgement, level, fade }: Outlook,
  card: DevelopmentId,
  use: keyof CardCorrection,
): number {
  return (judgement.cardCorrections?.[card]?.[use] ?? 0) * level * fade
}

export function worstFirst(outlook: Outlook): DevelopmentId[] {
  const rated = outlook.view.hand.map((card) => ({ card, value: keptWorth(outlook, card) }))
  return rated.sort((one, other) => one.value - other.value).map(({ card }) => card)
}

export function playWorth(outlook: Outlook, play: PlayAction): number {
  const discarded = play.discard === null ? 0 : spareWorth(outlook, play.discard)
  return playedWorth(outlook, outlook.player, play.card, play) - discarded
}

function playedWorth(outlook: Outlook, stats: Stats, card: DevelopmentId, way: Circumstances): number {
  const { cost, effects } = developmentCard(card)
  if (!cost) return effectsWorth(outlook, stats, effects, way)
  const paid = afterPaying(stats, [cost])
  return worth(outlook, paid) - worth(outlook, stats) + effectsWorth(outlook, paid, effects, way)
}
