import { z } from 'zod'
import standard from '../../../../../resources/companies.json' with { type: 'json' }
import { COMPANY_COUNT } from '../regions.ts'
import { cardSchema } from './card.ts'
import { spreadFaults } from './spread.ts'

/** Cards are numbered as in an exported file, below its header. */
const FIRST_ROW = 2

export const packSchema = z
  .array(cardSchema, { error: `a list of ${COMPANY_COUNT} company cards` })
  .length(COMPANY_COUNT, { abort: true })
  .superRefine((cards, context) => {
    const drafts = cards.map((card, place) => ({ ...card, row: place + FIRST_ROW }))
    for (const { text } of spreadFaults(drafts)) context.addIssue(text)
  })

export type Pack = z.infer<typeof packSchema>

export const STANDARD_PACK: Pack = packSchema.parse(standard)
