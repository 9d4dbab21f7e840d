import { z } from 'zod'
import { CRISES } from '../content/crises.ts'
import { CRISIS_DECISIONS } from '../content/decision-lists.ts'
import { CRISES_FORESEEN, MARKERS_TO_CLOSE, OFFERS_A_TURN } from '../content/limits.ts'
import { NATION_IDS } from '../content/nations.ts'
import { WAR_BINDINGS } from '../content/rows.ts'
import type { Ruleset } from '../model/ruleset.ts'
import { PHASES, type State } from '../model/state.ts'
import { developments, indexInto, seat, trait } from '../rules/schema-parts.ts'
import { whyUnplayable } from './invariants.ts'

const count = z.int().min(0)
const positive = z.int().min(1)
const card = indexInto(CRISES)
const crises = z.array(card)

const heldCrisis = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('war'),
    card,
    next: z.enum(WAR_BINDINGS),
    bonus: count,
    won: z.boolean(),
  }),
  z.strictObject({ type: z.literal('disaster'), card, points: positive }),
  z.strictObject({ type: z.literal('economic'), card, timer: positive, bonus: count }),
  z.strictObject({ type: z.enum(['living', 'crime']), card, bonus: count }),
])

const globalCrisis = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('peace'), card, bonuses: z.array(count) }),
  z.strictObject({ type: z.enum(['aid', 'technology']), card, markers: count.lt(MARKERS_TO_CLOSE) }),
])

const player = z.strictObject({
  nation: z.enum(NATION_IDS),
  economy: count,
  defence: count,
  social: count,
  environment: count,
  prestige: count,
  disengagement: count,
  crises: z.array(heldCrisis),
  offers: count.max(OFFERS_A_TURN),
  plays: count,
  flips: count,
  foresight: count.max(CRISES_FORESEEN),
  reformed: z.boolean(),
  paidOff: count.optional(),
  recentOffers: count.optional(),
})

const decision = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('discard'), count: positive }),
  z.strictObject({ kind: z.enum(['offer', 'grow', 'convert', 'policy']) }),
  z.strictObject({ kind: z.enum(['answer', 'confirm']), rival: seat }),
  z.strictObject({ kind: z.enum(CRISIS_DECISIONS), card }),
])

const wellFormed = z.strictObject({
  turn: positive,
  lastTurn: positive,
  stopped: z.literal(true).optional(),
  phase: z.enum(PHASES),
  seat,
  decision: decision.nullable(),
  agenda: crises,
  players: z.array(player).min(2).max(NATION_IDS.length),
  globals: z.array(globalCrisis),
  hands: z.array(developments),
  trade: z
    .strictObject({ offered: developments.min(1), wants: trait.nullable(), returned: developments })
    .nullable(),
  developmentDeck: z.strictObject({ pile: developments, discards: developments }),
  crisisDeck: z.strictObject({ pile: crises, discards: crises }),
})

export function stateSchema(ruleset: Ruleset): z.ZodType<State> {
  return wellFormed.superRefine(
    (state, context) => {
      const message = whyUnplayable(ruleset, state)
      if (message) context.addIssue({ code: 'custom', message })
    },
    { when: ({ issues }) => issues.length === 0 },
  )
}
