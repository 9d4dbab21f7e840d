import { medalCount } from '../engine/goals.ts'
import { marginOf } from '../engine/standings.ts'
import type { CareerEntry } from './career-entry.ts'
import { isOwnPlay } from './marks.ts'
import type { Trial } from './records.ts'

/** The best that has been done at a scenario or a challenge: by medal, and then by score, or in a challenge by margin. */
export interface Best extends Trial {
  game: string
  /** Who did it. */
  name: string
  score: number
  /** Over the best rival. */
  margin: number
  /** How many times it has been finished by a person's own play. */
  tries: number
}

export function bestOf(tries: readonly CareerEntry[]): Best | null {
  const results = tries.flatMap(({ game, seats, marks, trial, cutShort }) => {
    const seat = seats.findIndex(({ bot }) => !bot)
    const own = seats[seat]
    if (!trial || !own || cutShort || !isOwnPlay(marks, seat)) return []
    const margin = marginOf(
      seats.map(({ score }) => score),
      seat,
    )
    return { ...trial, game, name: own.name, score: own.score, margin }
  })
  const merit = ({ kind, score, margin }: Omit<Best, 'tries'>) => (kind === 'challenge' ? margin : score)
  const [best] = results.toSorted((a, b) => medalCount(b.medal) - medalCount(a.medal) || merit(b) - merit(a))
  return best ? { ...best, tries: results.length } : null
}
