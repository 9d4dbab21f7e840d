import type { Seat } from '../../../engine/game.ts'
import type { Target } from '../../../engine/prompt.ts'
import type { Place } from '../content/places.ts'

/** What the Vue board draws. Every name, figure and mark in it is worked out already. */
export interface Board {
  nations: NationPanel[]
  globals: GlobalPanel[]
  decks: DeckPanel[]
  /** The next Crises, top first, as far as the viewer has looked. */
  foreseen: CardFace[]
  /** Null for a spectator. */
  hand: CardRow | null
  /** The cards that a rival is showing the viewer in a trade. */
  shown: CardRow | null
}

export interface CardFace {
  name: string
  icon: string
  entry: string
  /** A Development card's effects, or a Crisis card's type. */
  lines: string[]
}

export interface CardRow {
  title: string
  cards: (CardFace & { target?: Target })[]
}

export interface NationPanel {
  seat: Seat
  id: string
  name: string
  /** Such as "USA". */
  short: string
  heartland: Place
  /** Where its score is likely to end. Null once the game is over. */
  finish: { low: number; high: number } | null
  entry: string
  target: Target
  acting: boolean
  prestige: number
  disengagement: number
  handSize: number
  traits: TraitGauge[]
  crises: CrisisChip[]
}

export interface TraitGauge {
  id: string
  name: string
  short: string
  entry: string
  /** Only the viewer's own traits can be chosen on the board. */
  target?: Target
  value: number
  /** From 0 to 1, on a scale that the whole table shares. */
  share: number
  mark: 'high' | 'low' | null
  lowest: boolean
}

export interface CrisisChip {
  name: string
  /** Such as "War". */
  kind: string
  icon: string
  entry: string
  /** A timer or a debt, such as "3 turns". */
  figure?: string
  /** All that there is to know, such as "Strategic value 3 · must use diplomacy at +5". */
  status: string
  /** It is the card being decided now. */
  current: boolean
  place: Place
  /** The card names that place. Otherwise it is the holder's heartland, or the open sea. */
  isExact: boolean
}

export interface GlobalPanel extends CrisisChip {
  markers?: { placed: number; needed: number }
}

export interface DeckPanel {
  name: string
  entry: string
  size: number
  /** For the Crisis deck: what is left in it by type, the commonest in the box first. */
  kinds?: { name: string; icon: string; entry: string; left: number }[]
  /** Latest first. */
  discards: CardFace[]
}
