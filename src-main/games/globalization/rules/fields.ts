import { z } from 'zod'
import { ASSET_CARDS, PERCEIVED_VALUE_CARDS } from '../content/assets.ts'
import { MAX_SEATS } from '../content/figures.ts'
import { COMPANY_COUNT, REGIONS } from '../content/regions.ts'

// What the schemas of moves, orders and stored states are made of.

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
export const borrow = amount.nullable()
/** The Perceived Value cards to put toward a payment. */
export const spend = z.array(card).max(PERCEIVED_VALUE_CARDS.length)
