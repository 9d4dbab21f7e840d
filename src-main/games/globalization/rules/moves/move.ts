import type { z } from 'zod'
import type { GameAction, Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import { cardName, cashIn, holds, perceivedValueIn, type Card } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { credit } from '../../model/finances.ts'
import { cardsNeeded, type Payment } from '../../model/payment.ts'
import type { Actor, Play } from '../../model/play.ts'
import { listingOf } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { Stage, Table } from '../../model/state.ts'

/** Why a move may not be made, as a sentence, or null if it may. */
export type Reason = string | null

/** Gives the Perceived Value cards that a price would take, or null if it is out of reach. */
export type Purse = (price: number) => Card[] | null

export function purseOf({ ruleset, view, seat, hand }: Actor): Purse {
  const funds = cashIn(hand) + credit(ruleset, view, seat)
  const cards = perceivedValueIn(hand)
  return (price) => (price <= funds ? [] : cardsNeeded(price, funds, cards))
}

type MoveSchema = z.ZodObject<{ type: z.ZodLiteral<string> }>

/** All that the rules know of one type of action. */
export interface Move<Action> {
  /** The decisions that it answers. */
  stages: readonly Stage['name'][]
  /** Adds its legal forms to a bot's short list. Purchases are paid the ordinary way, and amounts are a few. */
  list(player: Actor, out: Action[], purse: Purse): void
  /** What the whole table can see to be wrong with it, with no hand on show. */
  publicRefusal(ruleset: Ruleset, table: Table, action: Action): Reason
  /** Anything else, short of the payment. */
  refusal(player: Actor, action: Action): Reason
  /** Only for an action with `borrow` or `spend`, which say how it is paid. */
  price(ruleset: Ruleset, table: Table, seat: Seat, action: Action): number
  apply(play: Play, action: Action, payment: Payment): void
}

export type AnyMove = Move<GameAction> & { schema: MoveSchema }

type Definition<Action> = Partial<Move<Action>> & Pick<Move<Action>, 'stages' | 'list' | 'apply'>

const allowed = () => null
const free = () => 0

/** Gives every move the same fields in the same order, which keeps the calls on them quick. */
export function move<Schema extends MoveSchema>(
  definition: { schema: Schema } & Definition<z.infer<Schema>>,
): { schema: Schema } & Move<z.infer<Schema>> {
  const { schema, stages, list, publicRefusal = allowed, refusal = allowed, price = free, apply } = definition
  return { schema, stages, list, publicRefusal, refusal, price, apply }
}

export function lacking({ hand }: Actor, card: Card): Reason {
  return holds(hand, card) ? null : `You have no ${cardName(card)} card.`
}

export function notOwned({ ruleset, view, seat }: Actor, company: CompanyId): Reason {
  if (at(view.players, seat).companies.includes(company)) return null
  const { name } = companyOf(ruleset, company)
  return listingOf(view, company) ? `${name} is a public company.` : `You do not own ${name}.`
}
