import { z } from 'zod'
import { legacyIds } from '../../engine/legacies.ts'
import { gameLength } from '../../engine/length.ts'
import { levels } from '../../engine/levels.ts'
import { handicapSteps } from '../../engine/start.ts'
import { campaignLength } from '../../saves/campaign-record.ts'
import { clockSeconds } from '../../saves/records.ts'

const text = (what: string, longest: number) =>
  z
    .string()
    .trim()
    .min(1, `${what} cannot be empty.`)
    .max(longest, `${what} can be at most ${longest} characters long.`)

export const longestName = 40
export const playerName = text('A name', longestName)

export const longestTitle = 80
export const title = text('A name', longestTitle)

const ruleIds = z.array(z.string().max(40)).max(20).default([])

/** A bot, or else a person: at this desktop, or with `lan` on the LAN. */
const holder = { bot: z.enum(levels).nullable(), lan: z.boolean().optional() }

/** A bot's: the id of one of the game's styles, or "lot" to have one drawn. Null, or left out, is the plain bot. */
const style = z.string().max(40).nullable()

/** People who share a device play with no curtain. */
const openHands = z.boolean().optional()

/** The game's own schema checks the cards. */
const pack = z.object({ name: text('The name of a pack', 255), cards: z.unknown() }).optional()

const seat = z.object({
  /** Left out, the first person here takes the name in Settings, and any other seat its side's. */
  name: playerName.optional(),
  side: z.string().max(40),
  /** Nobody chose its side, so the New game screen offers a lot. A side that is named is always given. */
  drawn: z.boolean().optional(),
  handicap: z.int().min(0).max(handicapSteps, `A handicap is a step from 0 to ${handicapSteps}.`).optional(),
  ...holder,
  style: style.optional(),
})

/** The choices for a game, with every side named. Seats may come in any order. */
export const newGame = z.object({
  game: z.string().max(40),
  seats: z.array(seat).max(12),
  rules: ruleIds,
  pack,
  length: gameLength.optional(),
  /** Seconds for each decision. */
  clock: clockSeconds.optional(),
  openHands,
  seed: text('A seed', 100).optional(),
})
export type NewGame = z.infer<typeof newGame>

/** What the New game screen asks for. A seat that names no side draws one by lot. */
export const askedGame = newGame.extend({ seats: z.array(seat.partial({ side: true })).max(12) })
export type AskedGame = z.infer<typeof askedGame>

/** Each seat's chance among equal players, in the order asked. `low` and `high` are its worst and best lots. */
export interface TableOdds {
  seats: { chance: number; low: number; high: number }[]
  note: string | null
}

export const newCampaign = z.object({
  name: title,
  players: z
    .array(
      z.object({
        name: playerName,
        ...holder,
        /** By game. A bot keeps what it draws for the whole campaign. */
        styles: z.record(z.string().max(40), style).optional(),
      }),
    )
    .max(12),
  openHands,
  /** Players take a legacy after each game. */
  legacies: z.boolean().optional(),
  /** Its games, in order. */
  legs: z
    .array(z.object({ game: z.string().max(40), rules: ruleIds, pack }))
    .min(campaignLength.min, `A campaign has at least ${campaignLength.min} games.`)
    .max(campaignLength.max, `A campaign has at most ${campaignLength.max} games.`),
})
export type NewCampaign = z.infer<typeof newCampaign>

const legacy = z.enum(legacyIds, 'There is no such legacy.').nullable()

/** A player who takes none keeps what they hold. `drop` is the one that a fourth replaces. */
export const legacyChoice = z.object({ take: legacy, drop: legacy.default(null) })
export type LegacyChoice = z.infer<typeof legacyChoice>

export const settings = z.object({
  name: playerName,
  speed: z.enum(['instant', 'brisk', 'slow']),
  textSize: z.enum(['normal', 'large', 'larger']),
  sound: z.boolean(),
  /** Where a game has sheets, they are left unused. */
  oneQuestionAtATime: z.boolean(),
})
export type Settings = z.infer<typeof settings>

export const defaultSettings: Settings = {
  name: 'Player',
  speed: 'brisk',
  textSize: 'normal',
  sound: false,
  oneQuestionAtATime: false,
}
