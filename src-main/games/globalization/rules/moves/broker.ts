import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { BROKER, holds } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { theRegion } from '../../content/regions.ts'
import { brokerPrice } from '../../model/finances.ts'
import type { Actor } from '../../model/play.ts'
import { hasOffice, listingOf } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { discardFromHand, pay } from '../bank.ts'
import { borrow, company, spend } from '../fields.ts'
import { lacking, move, type Reason } from './move.ts'

/** Reclaims a public company of one's own, or buys a rival's. Any factory comes with it. */
export const broker = move({
  schema: z.strictObject({ type: z.literal('broker'), company, borrow, spend }),
  stages: ['transactions'],
  list(player, out, purse) {
    const { ruleset, view, seat, hand } = player
    if (!holds(hand, BROKER)) return
    for (const { company } of view.publicCompanies) {
      const spend = againstBroker(player, company) ? null : purse(brokerPrice(ruleset, view, seat, company))
      if (spend) out.push({ type: 'broker', company, borrow: null, spend })
    }
  },
  refusal: (player, { company }) => lacking(player, BROKER) ?? againstBroker(player, company),
  price: (ruleset, table, seat, { company }) => brokerPrice(ruleset, table, seat, company),
  apply({ state, log }, { company }, payment) {
    const { seat } = state.turn
    const place = state.publicCompanies.findIndex((listing) => listing.company === company)
    const from = at(state.publicCompanies, place).by
    discardFromHand(state, seat, BROKER)
    pay(state, seat, payment)
    state.publicCompanies.splice(place, 1)
    at(state.players, seat).companies.push(company)
    if (from === seat) log?.push({ type: 'reclaimed', seat, company })
    else log?.push({ type: 'tookOver', seat, company, from, payment })
  },
})

function againstBroker({ ruleset, view, seat }: Actor, company: CompanyId): Reason {
  const { name, region } = companyOf(ruleset, company)
  const listing = listingOf(view, company)
  if (!listing) return `${name} is not a public company.`
  if (view.turn.wentPublic === company)
    return `You took ${name} public this turn, so you cannot reclaim it yet.`
  if (listing.by === seat || hasOffice(view, seat, region)) return null
  return `You need an office in ${theRegion(region)} to take over ${name}.`
}
