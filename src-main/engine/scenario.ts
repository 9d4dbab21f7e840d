import { z } from 'zod'
import type { Seat } from './game.ts'
import { goalsSchema, type Aim, type Measures, type Need } from './goals.ts'
import { gameLength, type GameLength } from './length.ts'
import { levels } from './levels.ts'
import { Mistake } from './mistake.ts'
import type { Bots, GameInfo, GameModule, Setup } from './module.ts'
import type { GameTypes } from './presenter.ts'
import { inSideOrder } from './setup.ts'
import type { Start } from './start.ts'

const name = z.string().trim().min(1).max(60)

/** What a scenario's file holds in any game. Its game's `Scenarios` check the position and the measures. */
export const scenarioFile = z.strictObject({
  game: name,
  name,
  briefing: z.string().trim().min(1).max(600),
  /** In any order. The one with no `bot` is the player's. */
  seats: z
    .array(z.strictObject({ side: name, bot: z.enum(levels).exactOptional(), style: name.exactOptional() }))
    .max(12),
  length: gameLength.exactOptional(),
  rules: z.array(name).max(20).exactOptional(),
  position: z.unknown().optional(),
  goals: goalsSchema,
  /** Every try has the same dice, and `solution` is the player's moves to gold. */
  puzzle: z
    .strictObject({ seed: name, solution: z.array(z.looseObject({ type: z.string() })).max(500) })
    .exactOptional(),
})

/** As a game carries it. Only a campaign's own scenarios have an id, so no file can pass for one. */
export const scenarioSchema = scenarioFile.extend({ id: name.exactOptional() })
export type Scenario = z.infer<typeof scenarioSchema>

/** A scenario's place in its campaign. */
export interface Stop {
  /** No two share one, in any game. */
  id: string
  /** Under its name on the map, such as a year. */
  caption: string
  /** Longitude and latitude. */
  at: readonly [number, number]
  /** A medal in any of these opens it. With none, it is open from the start. */
  after: readonly string[]
  file: unknown
}

/** One thing that the player starts with, for the briefing. */
export interface Holding {
  label: string
  figure?: string
  /** A key of the game's icons. */
  icon?: string
}

/** The short game that a challenge's code deals. */
export interface ChallengeTable {
  /** The two letters that its codes start with. */
  prefix: string
  players: number
  length: GameLength & { rounds: number }
  rules: string[]
  /** What a margin needs in order to count, as a clause. */
  proviso?: { text: string; needs: Need[] }
}

/** What a game gives to scenarios. */
export interface Scenarios<T extends GameTypes = GameTypes> {
  campaign: { name: string; tagline: string; stops: readonly Stop[] }
  challenge: ChallengeTable
  /** Checks a file's `position`, which may be absent. What passes reaches `Game.setup` as written, in `Start`. */
  position(setup: Setup): z.ZodType
  measures(setup: Setup): Measures<T['view']>
  holdings(setup: Setup, position: unknown, side: string): Holding[]
  /** Bots for the player's seat, which play for the goals. */
  bots(setup: Setup, aim: Aim): Bots<T>
  /** Plays every rival in a puzzle. It answers a view always alike, so that a solution stays one. */
  puzzleRival(setup: Setup): { answer(view: T['view']): T['action'] }
}

export function scenariosOf({ info, scenarios }: GameModule): Scenarios {
  if (!scenarios) throw new Mistake(`${info.name} has no scenarios.`)
  return scenarios
}

/** The table that a scenario sets, with its seats in their game's order. */
export function tableOf(info: GameInfo, scenario: Scenario) {
  const { rules = [], length, position, goals } = scenario
  const seats = inSideOrder(info, scenario.seats)
  const sides = seats.map(({ side }) => side)
  const setup: Setup = { sides, rules: [...new Set(rules)], ...(length && { length }) }
  const start: Start = { handicaps: seats.map(() => 0), position }
  const aim: Aim = { seat: seats.findIndex(({ bot }) => !bot), sides, goals }
  return { seats, setup, start, aim }
}

/** What a scenario asks of the bot in one seat. It holds nothing of the position or the decks. */
export type Role = { aim: Aim } | 'puzzle rival'

export function roleOf(info: GameInfo, scenario: Scenario, seat: Seat): Role | undefined {
  const { aim } = tableOf(info, scenario)
  if (seat === aim.seat) return { aim }
  return scenario.puzzle && 'puzzle rival'
}
