import { z } from 'zod'
import { ASSET_CARDS, PERCEIVED_VALUE_CARDS } from './assets.ts'
import { COMPANY_COUNT, REGIONS } from './world.ts'

export const MAX_SEATS = 4
/** Far beyond any sum that a game can reach. */
const MAX_AMOUNT = 1_000_000

function index(length: number) {
  return z.int().min(0).lt(length)
}

export const seat = index(MAX_SEATS)
export const company = index(COMPANY_COUNT)
export const region = index(REGIONS.length)
export const card = index(ASSET_CARDS.length)
export const amount = z.int().min(0).max(MAX_AMOUNT)

/** How much of a payment to borrow. Null means only what cash cannot cover. */
const borrow = amount.nullable()
/** The Perceived Value cards to put toward a payment. */
const spend = z.array(card).max(PERCEIVED_VALUE_CARDS.length)

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('payExpenses'), borrow }),

  z.strictObject({ type: z.literal('buildOffice'), region, borrow, spend }),
  z.strictObject({ type: z.literal('buildFactory'), company, borrow, spend }),
  z.strictObject({ type: z.literal('sue'), rival: seat }),
  z.strictObject({ type: z.literal('placeDisaster'), region }),
  z.strictObject({ type: z.literal('clearDisaster'), region }),
  // Reclaims a public company of one's own, or buys a rival's.
  z.strictObject({ type: z.literal('broker'), company, borrow, spend }),
  z.strictObject({ type: z.literal('privateAuction'), card }),
  z.strictObject({ type: z.literal('goPublic'), company }),
  // `amount` is the debt to clear: Perceived Value cards go toward it first, and cash pays the rest.
  z.strictObject({ type: z.literal('repay'), amount, spend }),
  z.strictObject({ type: z.literal('knock') }),
  z.strictObject({ type: z.literal('endTransactions') }),

  // The answers to a private auction.
  z.strictObject({ type: z.literal('buy'), borrow, spend }),
  z.strictObject({ type: z.literal('decline') }),

  // The public auction.
  z.strictObject({ type: z.literal('chooseCompany'), company }),
  z.strictObject({ type: z.literal('bid'), amount }),
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('payBid'), borrow, spend }),

  // Disaster Insurance.
  z.strictObject({ type: z.literal('insure') }),
  z.strictObject({ type: z.literal('drawHalved') }),

  // Disaster Relief. An appeal carries its opener's own pledge.
  z.strictObject({ type: z.literal('appeal'), region, amount }),
  z.strictObject({ type: z.literal('pledge'), amount }),

  // Streamlining. `onto` is any company of the stack to join, or null for the usual choice.
  z.strictObject({ type: z.literal('streamline'), company, onto: company.nullable(), borrow }),
])

export type Action = z.infer<typeof actionSchema>
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>
