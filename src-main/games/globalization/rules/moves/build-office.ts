import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { REGIONS, theRegion } from '../../content/regions.ts'
import { officePrice } from '../../model/finances.ts'
import { hasOffice } from '../../model/queries.ts'
import { pay } from '../bank.ts'
import { borrow, region, spend } from '../fields.ts'
import { move } from './move.ts'

export const buildOffice = move({
  schema: z.strictObject({ type: z.literal('buildOffice'), region, borrow, spend }),
  stages: ['transactions'],
  list({ ruleset, view, seat }, out, purse) {
    const { offices } = at(view.players, seat)
    for (let region = 0; region < REGIONS.length; region++) {
      const spend = offices.includes(region) ? null : purse(officePrice(ruleset, view, seat, region))
      if (spend) out.push({ type: 'buildOffice', region, borrow: null, spend })
    }
  },
  refusal({ view, seat }, { region }) {
    return hasOffice(view, seat, region) ? `You already have an office in ${theRegion(region)}.` : null
  },
  price: (ruleset, table, seat, { region }) => officePrice(ruleset, table, seat, region),
  apply({ state, log }, { region }, payment) {
    const { seat } = state.turn
    pay(state, seat, payment)
    at(state.players, seat).offices.push(region)
    log?.push({ type: 'builtOffice', seat, region, payment })
  },
})
