import type { Level } from '../../engine/levels.ts'
import type { Best } from '../../saves/trials.ts'
import type { SeatCard } from './table.ts'

export interface Tally {
  games: number
  wins: number
}

export interface Person extends Tally {
  name: string
}

/** A finished game, from one person's seat. */
export interface CareerGame {
  id: string
  name: string
  game: string
  finishedAt: number
  /** Its save, unless that has been deleted. */
  slot: string | null
  seat: number
  /** `place` is how many finished ahead. */
  seats: (SeatCard & { score: number; place: number; won: boolean })[]
  marks: ('aided' | 'playedOn' | 'cutShort')[]
  medal: Best['medal']
  /** What the person's decisions cost in all, in the game's own score. Null until it has been worked out. */
  cost: number | null
}

/** One person's record at one of the games. */
export interface GameCareer extends Tally {
  game: string
  sides: (Tally & { side: string })[]
  /** By the strongest bot at the table. Null is a table of people alone. */
  levels: (Tally & { level: Level | null })[]
  /** The highest three of the person's own play, in whole games that were no scenario or challenge. */
  best: { score: number; side: string; finishedAt: number }[]
  /** What their decisions cost for each round, in their latest games that have been judged. Oldest first. */
  costs: number[]
}

export interface CareerPage extends Person {
  /** The other names whose games count here. */
  formerNames: string[]
  /** How many of all their games the AI played in, were played on from a replay, or are copies of a try. */
  marked: number
  medals: Record<NonNullable<Best['medal']>, number>
  byGame: GameCareer[]
  /** How many of their saved games have yet to be judged. */
  unjudged: number
}

export interface CareerOverview {
  /** Null while the person has finished no game. */
  page: CareerPage | null
  /** How many entries cannot be read. */
  damaged: number
  /** How many finished games are stored, but could not be entered. */
  missing: number
}

/** How often a person finished ahead of a rival, level or behind. Of bots of one level, the best in each game counts. */
export interface Rivalry {
  name: string
  bot: Level | null
  ahead: number
  level: number
  behind: number
}

export type MedalCard = Best
