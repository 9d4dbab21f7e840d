import type { Medal } from '../../engine/goals.ts'

export interface ChallengeCard {
  code: string
  /** Null if it has never been finished by a person's own play. */
  best: { game: string; medal: Medal | null; margin: number; tries: number } | null
}
