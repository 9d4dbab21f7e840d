import { z } from 'zod'
import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { OptionalRule } from '../../../../engine/module.ts'
import type { Cards } from '../../content/assets.ts'
import { planPayment, type Payment, type Terms } from '../../model/payment.ts'
import { actorOf, type Play } from '../../model/play.ts'
import { actor } from '../../model/queries.ts'
import { isOn, type Ruleset } from '../../model/ruleset.ts'
import type { Stage, Table } from '../../model/state.ts'
import type { View } from '../../model/view.ts'
import { OPTIONAL_RULES } from '../optional-rules.ts'
import { paymentRefusal } from '../payment-refusal.ts'
import { bid } from './bid.ts'
import { broker } from './broker.ts'
import { buildFactory } from './build-factory.ts'
import { buildOffice } from './build-office.ts'
import { buy } from './buy.ts'
import { chooseCompany } from './choose-company.ts'
import { clearDisaster } from './clear-disaster.ts'
import { decline } from './decline.ts'
import { endTransactions } from './end-transactions.ts'
import { goPublic } from './go-public.ts'
import { knock } from './knock.ts'
import { purseOf, type Move, type Reason } from './move.ts'
import { pass } from './pass.ts'
import { payBid } from './pay-bid.ts'
import { payExpenses } from './pay-expenses.ts'
import { placeDisaster } from './place-disaster.ts'
import { privateAuction } from './private-auction.ts'
import { repay } from './repay.ts'
import { sue } from './sue.ts'

/** In the order of the candidates. Random picks by position, so another order would give other games. */
const MOVES = [
  payExpenses,
  endTransactions,
  buildOffice,
  buildFactory,
  sue,
  placeDisaster,
  clearDisaster,
  broker,
  privateAuction,
  goPublic,
  repay,
  knock,
  buy,
  decline,
  chooseCompany,
  pass,
  bid,
  payBid,
]

type KnownMove = (typeof MOVES)[number] | (typeof OPTIONAL_RULES)[number]['moves'][number]

export type Action = z.infer<KnownMove['schema']>
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>
/** The actions that hand money to the Bank. */
export type PayingAction = Extract<Action, { borrow: unknown } | { spend: unknown }>

interface Listing {
  move: Move<Action> & Pick<KnownMove, 'schema'>
  /** The optional rule that brings it in. */
  rule: OptionalRule | null
}

const LISTINGS: Listing[] = [
  ...MOVES.map((move) => ({ move, rule: null })),
  ...OPTIONAL_RULES.flatMap((rule) => rule.moves.map((move) => ({ move, rule }))),
]

const WAITING_FOR: Record<Stage['name'], string> = {
  insurance: 'Decide on your draw first.',
  expenses: 'Pay your expenses first.',
  transactions: 'That cannot be done during Transactions.',
  appeal: 'An appeal is under way: make your pledge.',
  privateAuction: 'Buy or decline the company from your private auction first.',
  choosing: 'Choose a company for the public auction first.',
  bidding: 'An auction is under way: bid or pass.',
  paying: 'Pay for the company that you won first.',
  over: 'The game is over.',
}

const BY_TYPE = Object.fromEntries(
  LISTINGS.map((listing) => [listing.move.schema.shape.type.value, listing]),
) as Record<Action['type'], Listing>

const BY_STAGE = new Map(
  Object.keys(WAITING_FOR).map((stage) => [
    stage,
    LISTINGS.filter(({ move }) => move.stages.some((name) => name === stage)),
  ]),
)

const SCHEMAS = LISTINGS.map(({ move }) => move.schema)

export const actionSchema = z.discriminatedUnion('type', [at(SCHEMAS, 0), ...SCHEMAS.slice(1)])

const NO_PAYMENT: Payment = { price: 0, spent: [], cash: 0, borrowed: 0 }

/** False for the move of an optional rule that is off. */
export function isInPlay(ruleset: Ruleset, type: Action['type']): boolean {
  const { rule } = BY_TYPE[type]
  return rule === null || isOn(ruleset, rule)
}

/** Each legal kind of move of the seat whose view this is. */
export function candidates(ruleset: Ruleset, view: View): Action[] {
  const player = actorOf(ruleset, view)
  const purse = purseOf(player)
  const actions: Action[] = []
  for (const { move, rule } of BY_STAGE.get(view.stage.name) ?? []) {
    if (rule === null || isOn(ruleset, rule)) move.list(player, actions, purse)
  }
  return actions
}

/** As much of a refusal as the whole table can see, with no hand on show. */
export function publicRefusal(ruleset: Ruleset, table: Table, action: Action): Reason {
  const { move, rule } = BY_TYPE[action.type]
  if (!move.stages.includes(table.stage.name)) return WAITING_FOR[table.stage.name]
  if (rule && !isOn(ruleset, rule)) return `This game is played without ${rule.name}.`
  return move.publicRefusal(ruleset, table, action)
}

/** Why the seat to act may not do this, or null. It reads that seat's view, so no reason can leak a secret. */
export function refusal(ruleset: Ruleset, view: View, action: Action): Reason {
  const player = actorOf(ruleset, view)
  const reason = publicRefusal(ruleset, view, action) ?? BY_TYPE[action.type].move.refusal(player, action)
  if (reason !== null || !isPaying(action)) return reason
  return paymentRefusal(player, priceOf(ruleset, view, player.seat, action), termsOf(action))
}

export function apply(play: Play, action: Action): void {
  const { ruleset, state } = play
  const seat = actor(state)
  const payment = isPaying(action)
    ? paymentFor(ruleset, state, seat, at(state.players, seat).hand, action)
    : NO_PAYMENT
  BY_TYPE[action.type].move.apply(play, action, payment)
}

export function isPaying(action: Action): action is PayingAction {
  return 'borrow' in action || 'spend' in action
}

export function priceOf(ruleset: Ruleset, table: Table, seat: Seat, action: PayingAction): number {
  return BY_TYPE[action.type].move.price(ruleset, table, seat, action)
}

function termsOf(action: PayingAction): Terms {
  return { borrow: 'borrow' in action ? action.borrow : 0, spend: 'spend' in action ? action.spend : [] }
}

/** How the seat would pay for an action, whether or not it is legal. */
export function paymentFor(
  ruleset: Ruleset,
  table: Table,
  seat: Seat,
  hand: Readonly<Cards>,
  action: PayingAction,
): Payment {
  return planPayment(priceOf(ruleset, table, seat, action), hand, termsOf(action))
}
