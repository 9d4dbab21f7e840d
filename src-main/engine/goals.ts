import { z } from 'zod'
import type { Result, Seat } from './game.ts'
import { at } from './lists.ts'
import { marginOf } from './standings.ts'
import { inScore } from './words.ts'

/** From the least. Each needs its own goal, and those before it. */
export const medals = ['bronze', 'silver', 'gold'] as const
export type Medal = (typeof medals)[number]

const name = z.string().min(1).max(100)
const figure = z.int().min(-100_000).max(100_000)

const need = z
  .strictObject({
    measure: name,
    /** What the measure is taken of, such as some cards, where it asks. */
    of: z.array(name).min(1).max(20).exactOptional(),
    /** A rival's side. The bound is then on the player's figure less that rival's. */
    over: name.exactOptional(),
    atLeast: figure.exactOptional(),
    atMost: figure.exactOptional(),
  })
  .refine(
    ({ atLeast, atMost }) => (atLeast === undefined) !== (atMost === undefined),
    'Give either atLeast or atMost',
  )
export type Need = z.infer<typeof need>

const goal = z.strictObject({ text: z.string().trim().min(1).max(120), needs: z.array(need).min(1).max(6) })

export const goalsSchema = z.strictObject({ bronze: goal, silver: goal, gold: goal })
export type Goals = z.infer<typeof goalsSchema>

/** Who plays for which goals. It is all that a bot is told of a scenario. */
export interface Aim {
  seat: Seat
  /** By seat. */
  sides: readonly string[]
  goals: Goals
}

/** A game as the player sees it. Until it is over, the scores and places are the visible ones. */
export interface Scene<View = unknown> extends Pick<Result, 'scores' | 'places'> {
  view: View
}

/** A figure that a goal can be set on. */
export interface Measure<View = unknown> {
  /** Such as "Lowest trait". */
  label(of: readonly string[]): string
  /** The names that `of` may hold. Absent for a measure that takes none. */
  subjects?: readonly string[]
  /** It means nothing without `of`. */
  needsSubject?: boolean
  /** The least is the best, and is 1. */
  isRank?: boolean
  read(scene: Scene<View>, seat: Seat, of: readonly string[]): number
  /** Such as "$40M". A plain number otherwise. */
  shown?(figure: number): string
}

export type Measures<View = unknown> = Record<string, Measure<View>>

/** The measures that every game has. */
export function standingMeasures(score: { name: string; prefix: string; suffix: string }): Measures {
  const shown = (figure: number) => inScore(score, figure)
  return {
    score: { label: () => score.name, read: ({ scores }, seat) => at(scores, seat), shown },
    margin: {
      label: () => 'Lead over the best rival',
      read: ({ scores }, seat) => marginOf(scores, seat),
      shown,
    },
    place: {
      label: () => 'Place',
      isRank: true,
      read: ({ places }, seat) => at(places, seat) + 1,
      shown: (place) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`,
    },
  }
}

export function measureOf<View>(measures: Measures<View>, { measure }: Need): Measure<View> {
  const found = Object.hasOwn(measures, measure) && measures[measure]
  if (!found) throw new Error(`There is no measure "${measure}".`)
  return found
}

/** The figure that a need bounds. */
export function figureFor<View>(measures: Measures<View>, aim: Aim, scene: Scene<View>, need: Need): number {
  const read = (seat: Seat) => measureOf(measures, need).read(scene, seat, need.of ?? [])
  return read(aim.seat) - (need.over === undefined ? 0 : read(aim.sides.indexOf(need.over)))
}

/** How far a figure lies inside its bound. A need is met at 0 or more. */
export function slack({ atLeast, atMost = 0 }: Need, figure: number): number {
  return atLeast === undefined ? atMost - figure : figure - atLeast
}

/** The best medal that the game would earn if it ended so. */
export function medalFor<View>(measures: Measures<View>, aim: Aim, scene: Scene<View>): Medal | null {
  const isMet = (need: Need) => slack(need, figureFor(measures, aim, scene, need)) >= 0
  const missed = medals.findIndex((medal) => !aim.goals[medal].needs.every(isMet))
  return missed < 0 ? 'gold' : (medals[missed - 1] ?? null)
}

/** How many medals one stands for: 3 for gold, and 0 for none. */
export function medalCount(medal: Medal | null): number {
  return medal === null ? 0 : medals.indexOf(medal) + 1
}
