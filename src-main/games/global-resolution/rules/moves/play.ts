import { z } from 'zod'
import { at, remove } from '../../../../engine/lists.ts'
import { listed } from '../../../../engine/words.ts'
import {
  developmentCard,
  DEVELOPMENTS,
  needsTarget,
  traitChoices,
  type Development,
} from '../../content/developments.ts'
import { STAT_NAMES } from '../../content/stats.ts'
import { activeHand, change, discardCards, type Actor, type Play } from '../../model/play.ts'
import { activePlayer, minusTaken, rivalsOf } from '../../model/queries.ts'
import type { Decision, World } from '../../model/state.ts'
import { takeEffects } from '../effects.ts'
import { askForPolicy } from '../phases/policy.ts'
import { costRefusal, handRefusal, targetRefusal } from '../refusals.ts'
import { development, seat, trait } from '../schema-parts.ts'
import { move } from './move.ts'

const NO_CHOICE = [null]

/** What each card asks of its player. Search lists plays so often that this is worked out once. */
const DEMANDS = DEVELOPMENTS.map((card) => ({
  cost: card.cost ?? null,
  traits: traitChoices(card).length > 0 ? traitChoices(card) : NO_CHOICE,
  targeted: needsTarget(card),
  discarding: card.discards ?? false,
}))

/** Each of `trait`, `target` and `discard` is null unless the card asks for it. */
const schema = z.strictObject({
  type: z.literal('play'),
  card: development,
  trait: trait.nullable(),
  target: seat.nullable(),
  discard: development.nullable(),
})
export type PlayAction = z.infer<typeof schema>

export const playCard = move({ schema, stages: ['policy'], list, refusal, apply })

function apply(play: Play, { card, trait, target, discard }: PlayAction): Decision | null {
  const { state } = play
  const { seat } = state
  const { cost, effects } = developmentCard(card)
  play.log?.push({ type: 'play', seat, source: 'development', card, target, discard, changes: [] })
  activePlayer(state).plays--
  remove(activeHand(state), card)
  if (cost) change(play, seat, cost.stat, -cost.amount)
  if (discard !== null) discardCards(state, [discard])
  takeEffects(play, seat, effects, { source: 'development', card, trait, target })
  state.developmentDeck.discards.push(card)
  return askForPolicy(play)
}

function refusal(actor: Actor, action: PlayAction): string | null {
  const { hand } = actor
  const card = developmentCard(action.card)
  return (
    handRefusal(hand, [action.card]) ??
    (card.cost && !actor.ruleset.minusIsLoss ? costRefusal(activePlayer(actor), card.cost) : null) ??
    extraDiscardRefusal(card, hand, action) ??
    traitRefusal(card, action) ??
    cardTargetRefusal(card, actor, action)
  )
}

/** Every legal way to play every card. */
function list(actor: Actor, out: PlayAction[]): void {
  const { hand } = actor
  for (const card of hand) {
    const { cost, traits, targeted, discarding } = at(DEMANDS, card)
    if (cost && minusTaken(actor.ruleset, activePlayer(actor), cost) === null) continue
    if (!targeted && !discarding) {
      // Most cards ask for no more than a trait.
      for (const trait of traits) out.push({ type: 'play', card, trait, target: null, discard: null })
      continue
    }
    const targets = targeted ? rivalsOf(actor, actor.seat) : NO_CHOICE
    const discards = discarding ? hand.filter((other) => other !== card) : NO_CHOICE
    for (const trait of traits) {
      for (const target of targets) {
        for (const discard of discards) out.push({ type: 'play', card, trait, target, discard })
      }
    }
  }
}

function extraDiscardRefusal(
  { name, discards }: Development,
  hand: Actor['hand'],
  { card, discard }: PlayAction,
): string | null {
  if (!discards) return discard === null ? null : `${name} takes no discard.`
  if (discard === null || discard === card) return `${name} needs another card to discard.`
  return handRefusal(hand, [discard])
}

function traitRefusal(card: Development, { trait }: PlayAction): string | null {
  const traits = traitChoices(card)
  if (traits.length === 0) return trait === null ? null : `${card.name} gives no choice of trait.`
  if (trait !== null && traits.includes(trait)) return null
  const names = traits.map((choice) => STAT_NAMES[choice].short)
  return `Choose ${listed(names, 'or')} for ${card.name}.`
}

function cardTargetRefusal(card: Development, world: World, { target }: PlayAction): string | null {
  if (needsTarget(card)) return targetRefusal(world, target)
  return target === null ? null : `${card.name} takes no target.`
}
