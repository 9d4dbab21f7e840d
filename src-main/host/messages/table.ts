import type { Tip } from '../../engine/lesson.ts'
import type { Headline } from '../../engine/headlines.ts'
import type { Level } from '../../engine/levels.ts'
import type { GameAction, Result, Seat, Viewer } from '../../engine/game.ts'
import type { Progress, Scorecard, StandingOrder } from '../../engine/presenter.ts'
import type { Option, Preview, Prompt } from '../../engine/prompt.ts'
import type { LogLine } from '../../engine/sentence.ts'
import type { PlanStep, RowName, Sheet } from '../../engine/sheet.ts'
import type { ScenarioStanding } from './scenarios.ts'

// What a page is told of a table. Every figure and reason in here is worked out already.

export interface SeatCard {
  name: string
  /** The id of its nation or colour. */
  side: string
  colour: string
  /** Null for a person. */
  bot: Level | null
  conceded?: true
  /** A fixed rule plays it, and not its `bot`. */
  puzzleRival?: true
  /** The id of its bot's style, if it has one. */
  style?: string
}

export interface LogEntry extends LogLine {
  /** Grows through the game. Undo frees the latest ids for use again. */
  id: number
  /** The row of a sheet that it tells the result of. */
  row?: RowName
  /** The reader's own standing order made this move. */
  byOrder?: true
}

export interface Headlines {
  /** Such as "Headlines, turn 8". */
  title: string
  /** From one to five, the weightiest first. */
  stories: Headline[]
}

/** A prompt whose options each come with the preview of their starting draft. */
export interface Decision extends Prompt {
  /** Stays the same until this decision is answered, so a half-made choice can outlive an update. */
  id: number
  /** Whose it is. Null for a question to everyone at the device. */
  seat: Seat | null
  options: (Option & { preview: Preview<StandingOrder> })[]
}

/** A seat's next sheet, and how its saved plan stands. */
export interface SeatSheet extends Sheet {
  /** Stays the same for as long as the sheet is this one, so a draft can outlive updates. */
  topic: string
  /** A plan is waiting for the seat's turn. */
  committed: boolean
  /** The plan is to stop at the question of `wait`. */
  isWaiting: boolean
  /** Why the plan was handed back. */
  stop: string | null
}

/** Something that the viewer may answer before they are asked. `table.early` gives the question. */
export interface EarlyCard {
  key: string
  label: string
  /** The answer that is held, in words. */
  answer: string | null
}

/** Hard's draft of a whole sheet, and each of its steps in words. */
export interface SheetHint {
  plan: PlanStep[]
  /** `question` is the title of what each one answers, such as a crisis. */
  reasons: (Pick<Hint, 'label' | 'reason' | 'runnerUp'> & { question: string })[]
}

export interface Hint {
  action: GameAction
  /** The move in words. */
  label: string
  reason: string
  /** The next best move, if there is another. A `gap` of 0 is too close to call, and `text` puts it in words. */
  runnerUp?: { action: GameAction; label: string; measure: 'margin' | 'chance'; gap: number; text: string }
  /** For a question on a sheet: a draft of the whole sheet, which starts with `action`. */
  sheet?: SheetHint
}

export interface OrderCard {
  order: StandingOrder
  label: string
  on: boolean
  /** Its own move was taken back, so it waits until the seat has moved by hand. */
  paused: boolean
  /** Part of the set that one switch turns on. */
  suggested: boolean
}

/** For a device that several people share behind a curtain. */
export interface HotSeat {
  /** The seat that is asked, and must lift the curtain first. */
  curtain: Seat | null
  /** Who takes the chair next to fill in their sheet: the seat that is asked, or else one that can plan meanwhile. */
  sheetFor?: Seat
  /** For the seat whose hand is on show: the private lines of the log since it last looked. */
  news: LogEntry[]
  /** Why the move that this seat tried on the public board was refused. */
  refusal: string | null
}

/** A game's own result, as concessions and a stop amend it. Against bots alone, a game cut short is never a win. */
export interface TableResult extends Result {
  /** They rank last, the earliest lowest. */
  conceded: Seat[]
  /** The people agreed to stop early. */
  stopped: boolean
}

/** The ways to leave a game early, as they stand for one page. */
export interface WaysOut {
  /** The seats of this page that could concede. */
  mayConcede: Seat[]
  /** Null unless this page has a say on stopping, and there is something to cut short. */
  stop: {
    /** Completes "Stop …". */
    terms: string
    /** Empty until it is proposed. */
    agreed: Seat[]
    yetToAgree: Seat[]
    /** No other person is playing, so a stop cannot be a win. */
    isAlone: boolean
  } | null
}

export interface TableUpdate {
  id: string
  name: string
  game: string
  /** The id of the campaign that it is part of. */
  campaign: string | null
  rules: string[]
  /** The name of the card pack, unless it is the standard one. */
  pack: string | null
  /** By seat, what its handicap gave it, such as "+50 PP". */
  handicaps: (string | null)[]
  /** Every legacy that a seat holds, with the id of its rule. */
  legacies: { seat: Seat; name: string; entry: string }[]
  scenario: ScenarioStanding | null
  revision: number
  seats: SeatCard[]
  /** The seats that this page plays. */
  held: Seat[]
  /** Whose hand is on show. */
  viewer: Viewer
  hotSeat: HotSeat | null
  toAct: Seat | null
  /** The people who have something to commit now, whether or not it is their move. */
  waitingFor: Seat[]
  /** The people whose plan is in, and waits for their turn. */
  ready: Seat[]
  waysOut: WaysOut
  progress: Progress
  /** The game's own board type. */
  board: unknown
  /** Null unless this page is being asked. */
  decision: Decision | null
  /** Null unless the viewer can draft, which may be before they are asked. */
  sheet: SeatSheet | null
  /** Offers that others have committed to the viewer, and companies that they can set a limit for. */
  early: EarlyCard[]
  /** In a guided first game, what the guide says about that decision. */
  tip: Tip | null
  /** The public standings at the start, after each round, and now: `course[point][seat]`. */
  course: number[][]
  /** By seat, how many are ahead. Those who have conceded are last, the earliest lowest. */
  placesNow: number[]
  /**
   * The page drops its entries with an id of `from` or more, then appends these.
   * When the viewer changes, `earlier` replaces all that it held before them.
   */
  log: LogPage & { earlier?: LogPage }
  /** Those of the last round that is over, or of the start. */
  headlines: Headlines
  /** Why Undo is off, or null when it is on. */
  undoRefusal: string | null
  /** Every routine order, on or off, then the viewer's orders for one crisis or auction. */
  orders: OrderCard[]
  /** Set while play is held up, such as by a save that failed. `table.retry` tries again. */
  trouble: string | null
  result: (TableResult & { scorecards: Scorecard[] }) | null
}

export interface LogPage {
  entries: LogEntry[]
  /** Where the next older page ends, or 0 at the start of the game. */
  from: number
}
