import type { Seat, Viewer } from '../../engine/game.ts'
import type { TableUpdate } from './table.ts'

export interface ReplayInfo {
  /** One for the deal, and one after each step. */
  frames: number
  /** The frame that shows each round's first decision. */
  roundStarts: number[]
  /** The numbers of the rounds whose record was damaged. */
  lostRounds: number[]
  finished: boolean
  /** Whose eyes it can be seen through. The first is the usual choice. */
  viewers: Viewer[]
}

export interface Frame {
  index: number
  /** With no decision. Its log is whole in itself, and replaces the page's. */
  table: TableUpdate
  /** Each seat's own board, for showing all hands. Null until the game is finished. */
  boards: unknown[] | null
  /** The rules have changed since this was played: the log is the recorded one, and the board is an earlier one. */
  held: boolean
  /** This is the past of a game that was played on, of which only the log was kept. The board is an earlier one. */
  unkept: boolean
  /** The record of the moves that led here was damaged, so the board is an earlier one. */
  lost: boolean
  /** Why the game cannot be played on from here, or null when it can. */
  playOnRefusal: string | null
}

export interface CostlyDecision {
  /** The frame at which it was open. */
  frame: number
  /** Such as "Turn 7 of 20". */
  round: string
  title: string
  chosen: string
  better: string
  reason: string
  /** The chance of winning that it cost, from 0 to 1. */
  cost: number
}

export interface Review {
  id: string
  seat: Seat
  /** Each seat's chance of winning through the game. `round` has a fraction for how far into it the frame is. */
  chances: { frame: number; round: number; chances: number[] }[]
  /** From 0 to 1. */
  progress: number
  /** The costliest first. Null until the review is done. */
  costliest: CostlyDecision[] | null
  trouble: string | null
}
