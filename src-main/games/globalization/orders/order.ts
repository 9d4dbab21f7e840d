import { z } from 'zod'
import type { CompanyId } from '../content/companies.ts'
import type { Table } from '../model/state.ts'
import { amount, company, seat } from '../rules/fields.ts'

// A turn has one public auction, so its round and seat tell it from a later sale of the same company.
const auction = { limit: amount, company, round: z.int().min(1), seller: seat }

export const orderSchema = z.union([
  z.strictObject({ id: z.literal('pay-in-cash') }),
  z.strictObject({ id: z.literal('repay') }),
  z.strictObject({ id: z.literal('insure') }),
  z.strictObject({ id: z.literal('no-foreign-aid') }),
  z.strictObject({ id: z.literal('bid'), ...auction }),
  z.strictObject({ id: z.templateLiteral(['limit-', company]), ...auction }),
])

export type Order = z.infer<typeof orderSchema>
export type BidOrder = Extract<Order, { limit: number }>

export function bidOrder({ round, turn }: Table, company: CompanyId, limit: number): BidOrder {
  return { id: 'bid', limit, company, round, seller: turn.seat }
}

/** One that is set early. A seat may have one for each company that is shown. */
export function limitOrder(table: Table, company: CompanyId, limit: number): BidOrder {
  return { ...bidOrder(table, company, limit), id: `limit-${company}` }
}
