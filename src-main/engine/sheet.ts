import type { GameAction, Seat } from './game.ts'
import type { StandingOrder } from './presenter.ts'
import type { Odds, Option, Target } from './prompt.ts'
import type { Sentence } from './sentence.ts'

// A draft, worked out for the page. Like a prompt, it lets the page build actions with no rule of its own.

/** An ordinary action, tied to the question that it answers. */
export interface PlanStep<Action = GameAction> {
  question: string
  action: Action
  /** The sheet filled it in, and will work it out afresh if the plan is handed back. */
  assumed?: true
}

export interface Sheet {
  /** Names all that the sheet rests on, so that a plan which was drafted on older facts is refused. */
  id: string
  /** The sort of sheet, such as `agenda`. */
  kind: string
  title: string
  /** The id of the rule that explains it. */
  entry: string
  /** The phases that it answers for, by their `entry` in the table's progress. */
  phases: string[]
  /** `desk` is the wider. */
  layout: 'list' | 'desk'
  notes: string[]
  sections: Section[]
  totals: Totals
  /** What will be wanted after this sheet. */
  outlook?: { title: string; lines: { icon: string; label: string; value: string }[] }
  /** What a click on the board or the hand has put on the sheet: a place in an order, or an icon. */
  marks: { target: Target; label: string; place?: number; icon?: string }[]
  /** A line over the hand, on what a click there does. */
  handNote: string
  /** The player's choices, less any that no longer apply. A row's `place` counts within these. */
  draft: PlanStep[]
  /** The whole plan, as `table.plan` takes it. */
  steps: PlanStep[]
  /** The words on the primary button. */
  confirm: string
  /** Shown beside that button. None holds it off. */
  warnings: string[]
  /** The words for playing the first step alone, where there is something to wait and see. */
  alone?: string
  /** A question at which the plan can be made to stop, since others answer theirs first. */
  wait?: { question: string; label: string }
}

export interface Section {
  title?: string
  rows: Row[]
  /** For rows that are a list in the player's own order: what can be added to it. */
  more?: { question: string; label: string; options: Option[] }
}

export interface Row {
  question: string
  /** How many steps of the draft answer the same question before this one. */
  place: number
  /** `buttons` and `menu` are one line of choices. An `item` is part of a list, and a `case` opens to show its odds. */
  look: 'buttons' | 'menu' | 'item' | 'case'
  title: string
  icon?: string
  entry?: string
  /** Where the thing stands, or what the choice does. */
  gist: Sentence
  options: (Option & { odds?: Odds })[]
  /** The id of the chosen option. Null while there is none. */
  chosen: string | null
  /** That option's action, with its fields as drafted. */
  action: GameAction | null
  /** Where a choice that the player has not made came from, or what happens with none. */
  note?: string
  odds?: Odds
  refusal?: string
  /** A standing order that would repeat the choice. */
  keep?: { label: string; order: StandingOrder }
}

/** Whose row it was, and how it was headed. */
export interface RowName {
  seat: Seat
  title: string
  icon: string
}

export interface Totals {
  title: string
  /** The one figure that the sheet is about. */
  figure?: { before: number; after: number; unit: string }
  gauges: Gauge[]
  remark: Sentence
}

export interface Gauge {
  icon: string
  label: string
  before: number
  /** With a `range`, the likely figure. */
  after: number
  range?: { worst: number; best: number }
  /** It ends up as the one that counts. */
  marked: boolean
}
