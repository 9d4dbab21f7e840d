import type { Seat } from '../../../../engine/game.ts'
import { at, best } from '../../../../engine/lists.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Choice, Option, PickField } from '../../../../engine/prompt.ts'
import { developmentCard, type DevelopmentId } from '../../content/developments.ts'
import { STAT_NAMES, type Stats, type Trait } from '../../content/stats.ts'
import { rivalsOf } from '../../model/queries.ts'
import type { ActorView } from '../../model/view.ts'
import { refusal, type Action } from '../../rules/moves/index.ts'
import { cardTarget, seatTarget, traitTarget } from '../targets.ts'
import { developmentText, unbroken } from '../words.ts'

type Details = Partial<Omit<Option, 'action' | 'refusal'>> & Pick<Option, 'label'>

const PASSES: Action['type'][] = ['pass', 'decline', 'withdraw']

/** An option that is on or off as the rules judge its draft. */
export function option(view: ActorView, action: Action, details: Details): Option {
  const passes = PASSES.includes(action.type)
  return {
    id: action.type,
    fields: [],
    ...details,
    action,
    refusal: whyNot(view, action),
    ...(passes && { passes }),
  }
}

export function whyNot(view: ActorView, action: Action): string | undefined {
  return refusal(view, action) ?? undefined
}

/** The preferred option, or the first that is on. */
export function initialOf(options: readonly Option[], preferred?: string): string {
  const open = options.filter((one) => !one.refusal)
  return (open.find(({ id }) => id === preferred) ?? at(open, 0)).id
}

export function cardChoice(card: DevelopmentId): Choice {
  return {
    value: card,
    label: developmentCard(card).name,
    detail: unbroken(developmentText(card)),
    target: cardTarget(card),
  }
}

export function cardsField(label: string, hand: readonly DevelopmentId[], max?: number): PickField {
  return { type: 'many', key: 'cards', label, choices: hand.map(cardChoice), max }
}

export function traitChoice(trait: Trait, stats: Stats): Choice {
  return {
    value: trait,
    label: `${STAT_NAMES[trait].short} ${stats[trait]}`,
    icon: trait,
    target: traitTarget(trait),
  }
}

export function rivalField(
  view: ActorView,
  { names }: Audience,
  label: string,
  about?: (seat: Seat) => Pick<Choice, 'detail' | 'refusal'>,
): PickField {
  const choices = rivalsOf(view, view.seat).map((seat) => ({
    value: seat,
    label: at(names, seat),
    target: seatTarget(seat),
    ...about?.(seat),
  }))
  return { type: 'one', key: 'target', label, choices }
}

export function leaderOf(view: ActorView, seats: readonly Seat[]): Seat {
  return best(seats, (seat) => at(view.players, seat).prestige)
}

export function trailerOf(view: ActorView, seats: readonly Seat[]): Seat {
  return best(seats, (seat) => -at(view.players, seat).prestige)
}
