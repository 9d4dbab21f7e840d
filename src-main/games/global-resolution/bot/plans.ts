import { at, best } from '../../../engine/lists.ts'
import { developmentCard, needsTarget, traitChoices, type DevelopmentId } from '../content/developments.ts'
import type { Cost, Effect } from '../content/effects.ts'
import type { Stats } from '../content/stats.ts'
import { canPay, minusTaken, rivalsOf } from '../model/queries.ts'
import type { PlayAction } from '../rules/moves/play.ts'
import { spareWorth, waitingWorth, worstFirst } from './cards.ts'
import { afterEffects, afterPaying, sideEffectsWorth } from './effects.ts'
import { scoresOf, worth, type Outlook } from './outlook.ts'

/** The cards to play in what is left of this turn, in order. */
export interface Plan {
  plays: PlayAction[]
  /** The scores that they are expected to leave. */
  stats: Stats
  /** The worth of all else that they do. */
  extras: number
  worth: number
}

/** One way to play a card. */
interface Step {
  play: PlayAction
  cost: Cost | undefined
  effects: readonly Effect[]
  extras: number
  usesPlay: boolean
  discards: boolean
}

const PLANS_KEPT = 5

/** Tries every set of cards that the turn allows, and gives the best few, the best first. */
export function bestPlans(outlook: Outlook): Plan[] {
  const cards = outlook.view.hand.toSorted((one, other) => urgency(outlook, other) - urgency(outlook, one))
  const steps = cards.map((card) => stepsFor(outlook, card))
  const plans: Plan[] = []
  const plays: PlayAction[] = []
  const spares = cards.some((card) => developmentCard(card).discards)
    ? worstFirst(outlook).map((card) => ({ card, worth: spareWorth(outlook, card) }))
    : []
  const isHeld = (card: DevelopmentId) => plays.every((play) => play.card !== card && play.discard !== card)

  const extend = (from: number, left: number, stats: Stats, extras: number) => {
    const total = worth(outlook, stats) + extras
    if (total > (plans[PLANS_KEPT - 1]?.worth ?? -Infinity)) {
      const place = plans.findLastIndex((plan) => plan.worth >= total) + 1
      plans.splice(place, 0, { plays: plays.slice(), stats, extras, worth: total })
      plans.splice(PLANS_KEPT)
    }
    for (let card = from; left > 0 && card < steps.length; card++) {
      for (const { play, cost, effects, usesPlay, discards, extras: more } of at(steps, card)) {
        if (!isHeld(play.card) || (cost && minusTaken(outlook.view.ruleset, stats, cost) === null)) continue
        const spare = discards ? spares.find((other) => other.card !== play.card && isHeld(other.card)) : null
        if (spare === undefined) continue
        plays.push(spare ? { ...play, discard: spare.card } : play)
        const after = afterEffects(outlook, cost ? afterPaying(stats, [cost]) : stats, effects, play)
        extend(card + 1, usesPlay ? left - 1 : left, after, extras + more - (spare?.worth ?? 0))
        plays.pop()
      }
    }
  }
  extend(0, outlook.player.plays, scoresOf(outlook.player), 0)
  return plans
}

/** Extra plays come first, then cards whose luck may change the plan, and last those that cost points or a card. */
function urgency({ view, player }: Outlook, card: DevelopmentId): number {
  const { cost, discards, effects } = developmentCard(card)
  if (effects.some(({ type }) => type === 'extraPlay')) return 4
  // A minus that finds nothing to take is best met before another card raises that trait.
  if (cost && view.ruleset.minusIsLoss && !canPay(player, cost)) return 3
  if (effects.some(({ type }) => type === 'draw' || type === 'roll')) return 2
  if (discards) return -1
  return cost ? 0 : 1
}

function stepsFor(outlook: Outlook, card: DevelopmentId): Step[] {
  const { view, seat, player } = outlook
  const development = developmentCard(card)
  const effects = development.effects.filter(({ type }) => type !== 'extraPlay')
  const sideWorth = (target: number | null) => sideEffectsWorth(outlook, player, effects, { target })
  const target = needsTarget(development) ? best(rivalsOf(view, seat), sideWorth) : null
  const extras = sideWorth(target) - waitingWorth(outlook, card)
  const traits = traitChoices(development)
  return (traits.length > 0 ? traits : [null]).map((trait) => ({
    play: { type: 'play', card, trait, target, discard: null },
    cost: development.cost,
    effects,
    extras,
    usesPlay: effects.length === development.effects.length,
    discards: development.discards ?? false,
  }))
}
