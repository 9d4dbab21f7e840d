import type { Dossier, DossierSection, Past } from './dossier.ts'
import type { RuleTypes, Seat, Viewer } from './game.ts'
import type { PastRound, Story } from './headlines.ts'
import type { DraftPreview, Option, Preview, Prompt } from './prompt.ts'
import type { Chapter } from './reference.ts'
import type { Remark, Speaker } from './remarks.ts'
import type { LogLine } from './sentence.ts'

/** A seat holds at most one order with each id. */
export interface StandingOrder {
  id: string
}

export interface GameTypes extends RuleTypes {
  /** What the game's Vue board draws: names, figures and states, all worked out. */
  board: unknown
  order: StandingOrder
}

/** Who is reading, and what the match calls each seat. */
export interface Audience {
  viewer: Viewer
  names: readonly string[]
  /** By seat, with null for a person's. Without it, nobody makes a remark. */
  speakers?: readonly (Speaker | null)[]
}

export interface Progress {
  /** Such as "Turn 7 of 20". */
  round: string
  phases: { name: string; entry: string }[]
  /** An index into `phases`, or null once the game is over. */
  phase: number | null
  /** Such as "Final round". */
  notice?: string
}

export interface Scorecard {
  /** The lines add up to the seat's score. */
  lines: { label: string; amount: number }[]
  /** Such as why this seat could not win. */
  note?: string
}

/** Where an event stands in the step that brought it about, as the reader saw that step. */
export interface Moment<T extends RuleTypes = RuleTypes> {
  /** Null for the deal. */
  move: { seat: Seat; type: string } | null
  /** The view that the step began from. Null where today's rules do not lead to it. */
  before: T['view'] | null
  events: readonly T['event'][]
  index: number
}

/** A question that a seat may answer before it is asked. */
export interface EarlyQuestion<T extends GameTypes = GameTypes> {
  key: string
  label: string
  prompt(): Prompt
  preview(action: T['action']): Preview<T['order']>
}

/** Turns views and events into what people read. Search never calls it. */
export interface Presenter<T extends GameTypes = GameTypes> {
  board(view: T['view'], audience: Audience): T['board']
  progress(view: T['view']): Progress
  /** Each seat's score as far as the view shows it. */
  standings(view: T['view']): number[]
  /** Only for the view of the seat that is to act. */
  prompt(view: T['view'], audience: Audience): Prompt
  /** Takes any well-formed action, legal or not. `orders` are the seat's standing orders that are in force. */
  preview(
    view: T['view'],
    action: T['action'],
    audience: Audience,
    orders?: readonly T['order'][],
  ): Preview<T['order']>
  /** For a game whose fields bear on one another. There is an action for each pick of a `several` field, or else one. */
  previewDraft?(
    view: T['view'],
    draft: { option: Option; actions: T['action'][] },
    audience: Audience,
    orders?: readonly T['order'][],
  ): DraftPreview<T['order']>
  /** Questions whose answer becomes a standing order, such as a limit. That is its preview's `keep`, and has the key as its id. */
  earlyOrders?(view: T['view'], audience: Audience, orders: readonly T['order'][]): EarlyQuestion<T>[]
  /** A legal move in words that tell it from any other with no panel beside them, for Hint and the debrief. */
  moveName(view: T['view'], action: T['action'], audience: Audience): string
  /** The event has already lost any secret that the viewer may not read. Null leaves it out of the log. */
  describe(event: T['event'], audience: Audience, moment?: Moment<T>): LogLine | null
  /**
   * What the bot that brought an event about says of it. The event and the view before its step are a spectator's.
   * A seat that had conceded is never called the leader.
   */
  remark?(event: T['event'], before: T['view'], speaker: Speaker, conceded?: readonly Seat[]): Remark | null
  /** The number of the round that an event opens, if it opens one. */
  roundOpened(event: T['event']): number | null
  /** All that might make a round's headlines, in any order. The host adds changes of place, and chooses. */
  stories(round: PastRound<T['event']>, audience: Audience): Story[]
  dossier?(seat: Seat, past: Past<T['view'], T['event']>, audience: Audience): Dossier
  /** What a seat must still deal with, for someone who comes back to the game. */
  openAgainst?(seat: Seat, view: T['view'], audience: Audience): DossierSection['rows']
  /** For a finished game, from the spectator's view and every event. */
  scorecard(view: T['view'], events: readonly T['event'][], seat: Seat): Scorecard
  reference(): Chapter[]
}

export interface Orders<T extends GameTypes = GameTypes> {
  /** The orders that can be switched on at any time. Others are offered by a preview. */
  routine: { order: T['order']; suggested: boolean }[]
  label(order: T['order']): string
  /** An ordinary action, or null to ask the player. Only for the view of the seat that is to act. */
  follow(order: T['order'], view: T['view']): T['action'] | null
  /** What to play instead of the action that switches the order on, such as the lowest bid in place of its limit. */
  opening?(order: T['order'], view: T['view']): T['action'] | null
  /** An action to slip in ahead of the one that the player sends, such as a repayment before the turn ends. */
  before?(order: T['order'], view: T['view'], action: T['action']): T['action'] | null
  /** The one legal answer to a question that the rules put only to keep a hand secret, and why it is the only one. */
  onlyMove?(view: T['view']): { action: T['action']; reason: string } | null
  /** True once the crisis or auction that the order was for has ended. */
  lapsed(order: T['order'], view: T['view']): boolean
}
