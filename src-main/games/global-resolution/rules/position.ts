import { z } from 'zod'
import type { Deck } from '../../../engine/deck.ts'
import { at } from '../../../engine/lists.ts'
import { CRISES, crisisCard, type CrisisType } from '../content/crises.ts'
import { DEVELOPMENTS } from '../content/developments.ts'
import { HAND_LIMIT, MAGNITUDE_DICE, MARKERS_TO_CLOSE, TIMER_DICE, WAR_LIMIT } from '../content/limits.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { GlobalCrisis, HeldCrisis, State } from '../model/state.ts'
import { freshWar } from './crises/war.ts'

/** A card by its name, read as its index. A typed apostrophe does for a printed one. */
function cardIn(deck: readonly { name: string }[], inPlay: readonly number[], noun: string) {
  return z.string().transform((name, context) => {
    const card = inPlay.find((index) => at(deck, index).name === name.replaceAll("'", '’'))
    if (card === undefined) context.addIssue(`No ${noun} card in play is named "${name.slice(0, 60)}"`)
    return card ?? z.NEVER
  })
}

const figures = {
  timer: z
    .int()
    .min(1)
    .max(6 * TIMER_DICE)
    .optional(),
  points: z
    .int()
    .min(1)
    .max(6 * MAGNITUDE_DICE)
    .optional(),
  markers: z.int().min(0).lt(MARKERS_TO_CLOSE).optional(),
}
type Figure = keyof typeof figures
type Placed = { card: number } & Partial<Record<Figure, number>>

/** The types that can lie in a row, each with the figure that it takes. */
type Row = Partial<Record<CrisisType, Figure | null>>
const HELD: Row = { war: null, living: null, crime: null, economic: 'timer', disaster: 'points' }
const GLOBAL: Row = { peace: null, aid: 'markers', technology: 'markers' }

function rowOf(ruleset: Ruleset, row: Row) {
  const placed = z.strictObject({ card: cardIn(CRISES, ruleset.crises, 'Crisis'), ...figures })
  return z.array(
    placed.superRefine((crisis, context) => {
      const { name, type } = crisisCard(crisis.card)
      const refuse = (field: string, message: string) =>
        context.addIssue({ code: 'custom', path: [field], message })
      const taken = row[type]
      if (taken === undefined) refuse('card', `${name} cannot lie in this row`)
      else if (taken && taken !== 'markers' && !crisis[taken]) refuse(taken, `${name} needs this field`)
      for (const figure of Object.keys(figures))
        if (figure in crisis && figure !== taken) refuse(figure, `${name} takes no such field`)
    }),
  )
}

/** A scenario's `position`. All that it leaves out is as printed. */
export function positionSchema(ruleset: Ruleset, sides: readonly string[]) {
  const score = z.int().min(0).max(999).exactOptional()
  const crisis = cardIn(CRISES, ruleset.crises, 'Crisis')
  const development = cardIn(DEVELOPMENTS, ruleset.developments, 'Development')
  const isWar = ({ card }: Placed) => crisisCard(card).type === 'war'
  const nation = z.strictObject({
    economy: score,
    defence: score,
    social: score,
    environment: score,
    prestige: score,
    disengagement: score,
    crises: rowOf(ruleset, HELD)
      .refine((row) => row.filter(isWar).length <= WAR_LIMIT, `A nation holds ${WAR_LIMIT} wars at most`)
      .default([]),
    hand: z.array(development).max(HAND_LIMIT).default([]),
  })
  return z
    .strictObject({
      nations: z.strictObject(Object.fromEntries(sides.map((side) => [side, nation.optional()]))).default({}),
      globals: rowOf(ruleset, GLOBAL).default([]),
      // The top card first. Null is a card left to chance.
      crisisDeck: z.array(crisis.nullable()).default([]),
      developmentDeck: z.array(development.nullable()).default([]),
    })
    .superRefine(({ nations, globals, crisisDeck, developmentDeck }, context) => {
      const held = Object.entries(nations)
      const placings = (path: string[], cards: (number | null)[] = []) =>
        cards.map((card, index) => ({ card, path: [...path, index] }))
      const cardsOf = (row: Placed[] = []) => row.map(({ card }) => card)
      const check = (deck: typeof CRISES | typeof DEVELOPMENTS, all: ReturnType<typeof placings>) =>
        all.forEach(({ card, path }, index) => {
          const refuse = (message: string) => context.addIssue({ code: 'custom', path, message })
          if (index === deck.length) refuse(`The deck has only ${deck.length} cards`)
          else if (
            index < deck.length &&
            card !== null &&
            all.findIndex((other) => other.card === card) < index
          )
            refuse(`There is only one ${deck[card]?.name}, and it is placed already`)
        })
      check(CRISES, [
        ...held.flatMap(([side, own]) => placings(['nations', side, 'crises'], cardsOf(own?.crises))),
        ...placings(['globals'], cardsOf(globals)),
        ...placings(['crisisDeck'], crisisDeck),
      ])
      check(DEVELOPMENTS, [
        ...held.flatMap(([side, own]) => placings(['nations', side, 'hand'], own?.hand)),
        ...placings(['developmentDeck'], developmentDeck),
      ])
    })
    .prefault({})
}

export type Position = z.infer<ReturnType<typeof positionSchema>>

/** Turns a fresh table into the position. */
export function arrange(state: State, { nations, globals, crisisDeck, developmentDeck }: Position): void {
  state.players.forEach((player, seat) => {
    const { crises = [], hand = [], ...scores } = nations[player.nation] ?? {}
    Object.assign(player, scores, { crises: crises.map(heldCrisis) })
    state.hands[seat] = hand.slice()
  })
  state.globals = globals.map((placed) => globalCrisis(placed, state.players.length))
  const open = [...state.players.flatMap(({ crises }) => crises), ...globals].map(({ card }) => card)
  stack(state.crisisDeck, open, crisisDeck)
  stack(state.developmentDeck, state.hands.flat(), developmentDeck)
}

function heldCrisis({ card, timer = 1, points = 1 }: Placed): HeldCrisis {
  const { type } = crisisCard(card)
  if (type === 'economic') return { type, card, timer, bonus: 0 }
  if (type === 'disaster') return { type, card, points }
  return type === 'living' || type === 'crime' ? { type, card, bonus: 0 } : freshWar(card)
}

function globalCrisis({ card, markers = 0 }: Placed, seats: number): GlobalCrisis {
  const { type } = crisisCard(card)
  if (type === 'aid' || type === 'technology') return { type, card, markers }
  return { type: 'peace', card, bonuses: Array<number>(seats).fill(0) }
}

function stack(deck: Deck, dealt: readonly number[], top: readonly (number | null)[]): void {
  const rest = deck.pile.filter((card) => !dealt.includes(card) && !top.includes(card))
  const stacked = top.flatMap((card) => card ?? rest.splice(-1))
  deck.pile = rest.concat(stacked.reverse())
}
