import { at, remove } from '../../../engine/lists.ts'
import { listed } from '../../../engine/words.ts'
import type { PlayAction } from '../actions.ts'
import {
  developmentCard,
  DEVELOPMENTS,
  needsTarget,
  traitChoices,
  type Development,
  type DevelopmentId,
} from '../data/developments.ts'
import { STAT_NAMES } from '../data/stats.ts'
import { activeHand, change, discardCards, type Play } from '../play.ts'
import { takeEffects } from '../resolve.ts'
import type { Decision, World } from '../state.ts'
import { activePlayer, canPay, costRefusal, handRefusal, rivalsOf, targetRefusal } from '../world.ts'

type Hand = readonly DevelopmentId[]

const NO_CHOICE = [null]

/** What each card asks of its player. Search lists plays so often that this is worked out once. */
const DEMANDS = DEVELOPMENTS.map((card) => ({
  cost: card.cost ?? null,
  traits: traitChoices(card).length > 0 ? traitChoices(card) : NO_CHOICE,
  targeted: needsTarget(card),
  discarding: card.discards ?? false,
}))

/** A player whose cards are all unplayable is asked too: skipping them would tell the table so. */
export function askForPolicy({ state }: Play): Decision | null {
  return activePlayer(state).plays > 0 && activeHand(state).length > 0 ? { kind: 'policy' } : null
}

export function playCard(play: Play, { card, trait, target, discard }: PlayAction): Decision | null {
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

export function playRefusal(world: World, hand: Hand, action: PlayAction): string | null {
  const card = developmentCard(action.card)
  return (
    handRefusal(hand, [action.card]) ??
    (card.cost ? costRefusal(activePlayer(world), card.cost) : null) ??
    extraDiscardRefusal(card, hand, action) ??
    traitRefusal(card, action) ??
    cardTargetRefusal(card, world, action)
  )
}

/** Every legal way to play every card. */
export function playCandidates(world: World, hand: Hand): PlayAction[] {
  const actions: PlayAction[] = []
  for (const card of hand) {
    const { cost, traits, targeted, discarding } = at(DEMANDS, card)
    if (cost && !canPay(activePlayer(world), cost)) continue
    if (!targeted && !discarding) {
      // Most cards ask for no more than a trait.
      for (const trait of traits) actions.push({ type: 'play', card, trait, target: null, discard: null })
      continue
    }
    const targets = targeted ? rivalsOf(world, world.seat) : NO_CHOICE
    const discards = discarding ? hand.filter((other) => other !== card) : NO_CHOICE
    for (const trait of traits) {
      for (const target of targets) {
        for (const discard of discards) actions.push({ type: 'play', card, trait, target, discard })
      }
    }
  }
  return actions
}

function extraDiscardRefusal(
  { name, discards }: Development,
  hand: Hand,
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
