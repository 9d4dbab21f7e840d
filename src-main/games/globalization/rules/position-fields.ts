import { z } from 'zod'
import { at } from '../../../engine/lists.ts'
import { Mistake } from '../../../engine/mistake.ts'
import { cardName } from '../content/assets.ts'
import { MAX_DISASTERS } from '../content/figures.ts'
import { lookUp } from '../content/names.ts'
import { COMPANY_COUNT, REGIONS } from '../content/regions.ts'
import type { Ruleset } from '../model/ruleset.ts'

/** Such as "12 x $5M". */
const COPIES = /^(\d{1,2})\s*[x×]\s+(.+)$/

/** Reads text that may be refused, and files the refusal under the text's own field. */
function reading<Value>(read: (text: string) => Value) {
  return z
    .string()
    .max(100)
    .transform((text, context) => {
      try {
        return read(text)
      } catch (error) {
        if (!(error instanceof Mistake)) throw error
        context.addIssue({ code: 'custom', message: error.message })
        return z.NEVER
      }
    })
}

/** A scenario's `position`, with its names turned into ids. Cards keep their names, which two Patents share. */
export function positionFields({ companies, assetCards, sides }: Ruleset) {
  const named = (noun: string, names: readonly string[]) => reading((text) => lookUp(noun, text, names))
  const companyNames = companies.map(({ name }) => name)
  const companyList = z.array(named('company', companyNames)).max(COMPANY_COUNT).default([])
  const regions = z.array(named('region', REGIONS))
  const cardNames = assetCards.map(cardName)
  const cardList = z
    .array(
      reading((text) => {
        const [, copies = '1', name = text] = COPIES.exec(text) ?? []
        return { name: at(cardNames, lookUp('card', name, cardNames)), copies: Number(copies) }
      }),
    )
    .max(120)
    .default([])

  const player = z.strictObject({
    companies: companyList,
    /** Those that it has taken public. */
    public: companyList,
    factories: companyList,
    /** Besides those in its companies' regions. The first sets its initial market. */
    offices: regions.max(REGIONS.length).default([]),
    cash: z.int().min(0).max(500).default(0),
    debt: z.int().min(0).max(2000).default(0),
    cards: cardList,
    /** How many more cards it is dealt at random. */
    dealt: z.int().min(0).max(20).default(0),
  })
  return z.strictObject({
    first: named('side', sides).optional(),
    /** Without it, the seats are dealt as usual. */
    players: z.strictObject(Object.fromEntries(sides.map((side) => [side, player]))).optional(),
    disasters: regions.max(MAX_DISASTERS).default([]),
    /** With `only`, the deck holds nothing else, and the other cards are among the discards. */
    assetDeck: z.strictObject({ top: cardList, only: z.boolean().default(false) }).prefault({}),
    /** With `faceUp`, everyone knows its whole order. */
    companyDeck: z.strictObject({ top: companyList, faceUp: z.boolean().default(false) }).prefault({}),
  })
}

export type Written = z.output<ReturnType<typeof positionFields>>
