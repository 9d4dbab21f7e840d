import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { companyOf, perksOf } from '../../model/ruleset.ts'
import { pay } from '../bank.ts'
import { borrow, company, spend } from '../fields.ts'
import { move, notOwned } from './move.ts'

export const buildFactory = move({
  schema: z.strictObject({ type: z.literal('buildFactory'), company, borrow, spend }),
  stages: ['transactions'],
  list({ ruleset, view, seat }, out, purse) {
    for (const company of at(view.players, seat).companies) {
      const spend = view.factories.includes(company) ? null : purse(perksOf(ruleset, seat).factoryPrice)
      if (spend) out.push({ type: 'buildFactory', company, borrow: null, spend })
    }
  },
  refusal(player, { company }) {
    const built = player.view.factories.includes(company)
    const { name } = companyOf(player.ruleset, company)
    return notOwned(player, company) ?? (built ? `${name} already has a factory.` : null)
  },
  price: (ruleset, _table, seat) => perksOf(ruleset, seat).factoryPrice,
  apply({ state, log }, { company }, payment) {
    const { seat } = state.turn
    pay(state, seat, payment)
    state.factories.push(company)
    log?.push({ type: 'builtFactory', seat, company, payment })
  },
})
