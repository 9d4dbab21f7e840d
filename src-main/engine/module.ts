import type { ZodType } from 'zod'
import type { Chance } from './chance.ts'
import type { Coach } from './coach.ts'
import type { Game, RuleTypes } from './game.ts'
import type { Legacies, LegacyId } from './legacies.ts'
import type { GameLength } from './length.ts'
import type { Lesson } from './lesson.ts'
import type { Packs } from './packs.ts'
import type { Planner } from './plan.ts'
import type { GameTypes, Orders, Presenter } from './presenter.ts'
import type { Scenarios } from './scenario.ts'
import type { SharedBoard } from './shared-board.ts'
import type { Odds, Start } from './start.ts'
import type { Stopping } from './stopping.ts'
import type { Strategist } from './strategist.ts'
import type { Character, Style } from './styles.ts'
import type { Upgrades } from './upgrades.ts'

/** A nation or a colour. */
export interface Side {
  id: string
  name: string
  colour: string
  /** A line for the New game screen, such as how hard it is to win with. */
  note?: string
}

export interface OptionalRule {
  id: string
  name: string
  text: string
  /** A variation is printed in the rulebook, and a reading takes its text another way. A house rule is ours. */
  kind: 'variation' | 'reading' | 'house rule'
  excludes?: string[]
}

export interface GameInfo {
  id: string
  name: string
  tagline: string
  players: { min: number; max: number; usual: number }
  /** What a side is called, such as "Nation". */
  sideNoun: string
  /** What a round is called, such as "Turn". */
  roundNoun: string
  /** In seating order. */
  sides: Side[]
  /** Side ids from the strongest down, where they differ. A campaign then has its players pick. */
  draft?: string[]
  rules: OptionalRule[]
  /** The id of the house rule that evens out the start. */
  evenStart: string
  /** What makes it short enough for an evening, besides an even start. */
  evening: { rules: string[]; excludes: string[]; length?: GameLength; text: string }
  /** What each step of a handicap gives, such as "+50 PP". */
  handicaps: string[]
  styles: Style[]
  legacies: Legacies
  /** What a card pack is called, such as "Company pack", where the game takes one. */
  packNoun?: string
  /** It is a race to a score, so a game's own length may name a target. */
  isRace?: true
  score: { name: string; prefix: string; suffix: string }
  /** What the standings count until the end, where part of a score is secret. */
  publicScore?: string
}

/** All that is chosen before a game starts, and stored with it. */
export interface Setup {
  /** One side for each seat, in the order of `GameInfo.sides`. */
  sides: string[]
  rules: string[]
  /** A game's own card pack, where it takes one. Its module checks the shape. */
  pack?: unknown
  length?: GameLength
  /** By seat, what a campaign has left it. They are public, so bots are sent them. */
  legacies?: LegacyId[][]
}

/** Each picks the move of the seat whose view it is given. */
export interface Bots<T extends RuleTypes = RuleTypes> {
  easy(view: T['view'], chance: Chance): T['action']
  normal(view: T['view'], chance: Chance): T['action']
  hard: Strategist<T>
  /** Only in a style. */
  character?: Character<T['view'], T['action']>
}

/** A game, as the rest of the app knows it. Optional rules are resolved once, when each part is made. */
export interface GameModule<T extends GameTypes = GameTypes> {
  info: GameInfo
  schemas: {
    /** What a stored state must pass before it is opened. The setup decides which cards are in play. */
    state(setup: Setup): ZodType<T['state']>
    action: ZodType<T['action']>
    order: ZodType<T['order']>
  }
  /** Why no game could have come to a well-formed state, as a sentence, or null. */
  brokenInvariant(setup: Setup, state: T['state']): string | null
  /** How what this game stored in each earlier save format becomes today's. */
  upgrades: Upgrades
  /** What the `cards` command prints: a list of rows for each deck. */
  cards(setup: Setup): Record<string, Record<string, string | number>[]>
  /** Only for a game whose cards people can replace with their own. */
  packs?: Packs
  lesson: Lesson<T>
  scenarios?: Scenarios<T>
  rules(setup: Setup): Game<T>
  odds(setup: Setup, start: Start): Odds
  /** `style` is the id of one in `info`. With none, they are the plain bots. */
  bots(setup: Setup, style?: string): Bots<T>
  coach(setup: Setup): Coach<T>
  present(setup: Setup): Presenter<T>
  sharedBoard(setup: Setup): SharedBoard<T>
  orders(setup: Setup): Orders<T>
  /** Only for a game that can be cut short. */
  stopping?(setup: Setup): Stopping<T>
  /** Only for a game whose turns can be planned on sheets. */
  planner?(setup: Setup): Planner<T>
}
