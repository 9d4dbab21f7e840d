import type { Seat } from './game.ts'

export type Tone = 'good' | 'bad' | 'neutral'

/** Pieces are shown as text, never as markup, so a player's name cannot become anything else. */
export type Piece =
  | string
  | { kind: 'player'; seat: Seat; text: string }
  /** A card, trait or table. `entry` is its id in the game's rules reference. */
  | { kind: 'term'; text: string; entry?: string }
  | { kind: 'die'; sides: number; face: number }
  | { kind: 'change'; text: string; tone: Tone }

export type Sentence = Piece[]

export interface LogLine {
  sentence: Sentence
  /** Who did it. */
  actor?: Seat
  /** The other seats that it touched, for the summary of what rivals did to you. */
  touches?: Seat[]
  /** A heading opens a round. A notable line is worth a moment on the board; a routine one is only logged. */
  weight: 'heading' | 'notable' | 'routine'
  /** A key into the game's icons. */
  icon?: string
  /** It says why the reader was moved for, or passed over, without being asked. */
  unasked?: true
  /** What it did to a crisis on the map, which is named by the id of its rule. */
  crisis?: { entry: string; change: 'worse' | 'better' | 'handed' }
}

/** The line, closed with the reason why its reader was not asked, where there is one. */
export function explained(line: LogLine | null, reason: string | null): LogLine | null {
  return line && reason ? { ...line, sentence: [...line.sentence, ` ${reason}`], unasked: true } : line
}

/** Such as "A, B and C". */
export function listedPieces(pieces: readonly Piece[]): Sentence {
  return pieces.flatMap((piece, index) => {
    if (index === 0) return [piece]
    return [index === pieces.length - 1 ? ' and ' : ', ', piece]
  })
}
