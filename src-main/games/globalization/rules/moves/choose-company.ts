import { z } from 'zod'
import { stageOf } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { putUp } from '../auction.ts'
import { company } from '../fields.ts'
import { move } from './move.ts'

export const chooseCompany = move({
  schema: z.strictObject({ type: z.literal('chooseCompany'), company }),
  stages: ['choosing'],
  list({ view }, out) {
    for (const company of stageOf(view, 'choosing').flipped) out.push({ type: 'chooseCompany', company })
  },
  refusal({ ruleset, view }, { company }) {
    if (stageOf(view, 'choosing').flipped.includes(company)) return null
    return `${companyOf(ruleset, company).name} is not one of the flipped companies.`
  },
  apply: (play, { company }) => putUp(play, company),
})
