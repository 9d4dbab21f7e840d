import type { GameAction, Seat } from './game.ts'
import type { Sentence, Tone } from './sentence.ts'

/**
 * A decision, as the page needs it. The page drafts an action by taking an option's `action` and
 * setting one key for each of its fields, so it needs no rule to build a legal move.
 */
export interface Prompt {
  /** The sort of decision, such as `war` or `bid`. */
  kind: string
  eyebrow: string
  title: string
  subtitle?: string
  /** A key into the game's icons. */
  icon: string
  /** The id of the rule that explains this decision. */
  entry?: string
  notes: Sentence[]
  /** What is at stake for each seat, such as for the bidders in an auction. */
  stakes?: Stakes
  /** `cards` shows each option's summary and odds. `menu` is a compact grid of verbs. */
  layout: 'cards' | 'menu'
  options: Option[]
  /** The id of the legal option that starts out chosen. */
  initial: string
  /** A way out that needs no choice, such as Pass, shown beside the primary button. */
  decline?: { label: string; action: GameAction }
}

export interface Stakes {
  /** The first heads the seats' names. */
  columns: string[]
  rows: { seat: Seat; name: string; cells: string[]; note?: string }[]
}

/** Names a thing on the board, such as `seat:2` or `company:7`. Clicking it there makes the choice. */
export type Target = string

export interface Option {
  id: string
  label: string
  summary?: string
  icon?: string
  /** Why the option is off. It stays visible. */
  refusal?: string
  /** Complete and, unless refused, legal as it stands: it holds each field's starting value. */
  action: GameAction
  fields: Field[]
  target?: Target
  /** A capital letter that chooses it, in place of a number. */
  hotkey?: string
  /** Options that each have some stand side by side, to be compared. */
  column?: (Fact & { seat?: Seat })[]
  /** It is the way to do nothing here, which the key for passing takes. */
  passes?: true
}

export type Field = AmountField | PickField

export interface AmountField {
  type: 'amount'
  /** The key of the action that this field sets. */
  key: string
  label: string
  min: number
  max: number
  /** What one press of plus or minus moves. Any whole number in range may be typed. */
  step: number
  prefix?: string
  suffix?: string
}

/** `one` sets its key to a choice's value, and `many` to a list of them. */
export interface PickField {
  type: 'one' | 'many'
  key: string
  label: string
  choices: Choice[]
  /** For `many`: picking past this drops the earliest pick. */
  max?: number
  /** For `one`: several may be picked, and make a run of actions, one for each. */
  several?: true
  /** For `many`: each change of picks sets the amount under `key` to `base`, plus `each` for every pick. */
  adds?: { key: string; base: number; each: number }
  /** For `many`: the picks that it starts with only stand in, and the first click on the board replaces them. */
  tentative?: true
}

export interface Choice {
  /** Unique within its field. */
  value: string | number | boolean | null
  label: string
  detail?: string
  icon?: string
  refusal?: string
  target?: Target
}

/** What a drafted action would do. */
export interface Preview<Order = unknown> {
  refusal: string | null
  /** The words on the primary button. */
  confirm: string
  facts: Fact[]
  odds?: Odds
  /** Shown beside the primary button when the move is legal but likely a slip. */
  warning?: string
  /** A standing order that would repeat this choice, with the button's words if they then differ. */
  keep?: { label: string; order: Order; confirm?: string }
}

/** The preview of an option as its fields stand. */
export interface DraftPreview<Order = unknown> extends Preview<Order> {
  /** For several picks: the actions that make them, with the payment shared out. */
  run?: GameAction[]
  /** By field, then by choice: why picking it would be refused, or null. It replaces the choices' own reasons. */
  off?: Record<string, (string | null)[]>
}

export interface Fact {
  label: string
  value: string
  tone?: Tone
}

export interface Odds {
  /** Such as "+1 for high DEF", or "3 rolls". */
  note?: string
  sides: number
  /** Best first. Their faces add up to `sides`. */
  outcomes: { name: string; effect: string; faces: number; tone: Tone }[]
}
