import type { LucideIcon } from '@lucide/vue'
import type { Component } from 'vue'

/**
 * What a game adds to the table frame. Each component takes one prop, `board`, of the game's own
 * board type, and fills the box that the frame gives it.
 */
export interface Skin {
  /** The map and all that lies on it. */
  Board: Component
  /** The map without the standings and decks, for the big screen. */
  Map: Component
  /** The height of what lies along the foot of the board, which dice and cards must not cover. */
  footRems?: number
  /** The board has a place for the headlines, which it is given as its slot in a large window. */
  holdsHeadlines?: boolean
  /** Turns are planned on sheets, so the column beside the board is always wide enough for one. */
  hasSheets?: boolean
  /** The optional rules whose decisions need more of an upright tablet's height. */
  tallRules?: string[]
  /** The strip under the map: the viewer's hand and holdings. With `rival` set, it does not call them “yours”. */
  Hand: Component
  /** The viewer's own score and means in one line, which a phone keeps in view. Nothing for a spectator. */
  Score: Component
  /** An extra section between the decision and the log. */
  Aside?: Component
  /** Every icon key that the game's presenter uses, and `game` for the Home screen. */
  icons: Record<string, GameIcon>
}

export interface GameIcon {
  glyph: LucideIcon
  /** The tile behind it, where it has one. */
  colour?: string
}
