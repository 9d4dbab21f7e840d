import { z } from 'zod'
import type { CompanyId } from '../content/companies.ts'
import type { Table } from '../model/state.ts'
import { amount, company, seat } from '../rules/fields.ts'

export const orderSchema = z.discriminatedUnion('id', [
  z.strictObject({ id: z.literal('pay-in-cash') }),
  z.strictObject({ id: z.literal('repay') }),
  z.strictObject({ id: z.literal('insure') }),
  z.strictObject({ id: z.literal('no-foreign-aid') }),
  // A turn has one public auction, so its round and seat tell it from a later sale of the same company.
  z.strictObject({ id: z.literal('bid'), limit: amount, company, round: z.int().min(1), seller: seat }),
])

export type Order = z.infer<typeof orderSchema>
export type BidOrder = Extract<Order, { id: 'bid' }>

export function bidOrder({ round, turn }: Table, company: CompanyId, limit: number): BidOrder {
  return { id: 'bid', limit, company, round, seller: turn.seat }
}
