import { z } from 'zod'
import { MAX_DISASTERS, MAX_SEATS } from '../content/figures.ts'
import { COMPANY_COUNT, MARKETS, REGIONS } from '../content/regions.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { State } from '../model/state.ts'
import { amount, company, region, seat } from '../rules/fields.ts'

const companies = z.array(company).max(COMPANY_COUNT)

const stage = z.discriminatedUnion('name', [
  z.strictObject({ name: z.enum(['insurance', 'expenses', 'transactions', 'over']) }),
  z.strictObject({
    name: z.literal('appeal'),
    region,
    pledger: seat,
    pledges: z.array(amount).max(MAX_SEATS),
  }),
  z.strictObject({ name: z.literal('privateAuction'), company }),
  z.strictObject({ name: z.literal('choosing'), flipped: companies.min(1) }),
  z.strictObject({
    name: z.literal('bidding'),
    company,
    bidder: seat,
    high: z.strictObject({ seat, amount }).nullable(),
    passed: z.array(seat).max(MAX_SEATS),
  }),
  z.strictObject({ name: z.literal('paying'), company, winner: seat, price: amount }),
])

const corporation = z.strictObject({
  market: z.int().min(0).lt(MARKETS.length),
  companies,
  offices: z.array(region).max(REGIONS.length),
  debt: amount,
  defaulted: z.boolean(),
})

export function stateSchema({ box, assetCards }: Ruleset): z.ZodType<State> {
  const cards = z.array(amount).length(box.length)
  return z.strictObject({
    round: z.int().min(1),
    first: seat,
    knocker: seat.nullable(),
    lastRound: z.int().min(2).optional(),
    turn: z.strictObject({
      seat,
      wentPublic: company.nullable(),
      owesInterest: z.boolean(),
      appeals: z.array(region).max(REGIONS.length).optional(),
      encore: z.literal(true).optional(),
    }),
    stage,
    players: z
      .array(corporation.extend({ hand: cards }))
      .min(2)
      .max(MAX_SEATS),
    publicCompanies: z.array(z.strictObject({ company, by: seat })).max(COMPANY_COUNT),
    factories: companies,
    disasters: z.array(region).max(MAX_DISASTERS),
    stacks: z.array(companies.min(2)).max(COMPANY_COUNT).optional(),
    bank: cards,
    discard: cards,
    extras: cards,
    seenCompanies: companies,
    assetDeck: z.array(z.literal(assetCards)),
    unseenCompanies: companies,
  })
}
