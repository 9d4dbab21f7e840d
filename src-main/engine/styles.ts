import type { Level } from './levels.ts'
import { Mistake } from './mistake.ts'

/** A bot's character. It changes which moves the bot likes, at any level, and hardly how often it wins. */
export interface Style {
  id: string
  name: string
  /** A line on how it plays. */
  text: string
}

/** What a style does to a game's bots. */
export interface Character<View, Action> {
  isSignature(view: View, action: Action): boolean
  /**
   * What a signature move is worth to each level beyond its merits, in the game's own measure.
   * For Random it is the chance in 100 of making one where it can.
   */
  zeal: Record<Level, number>
  /** The same legal move, made in the style's own way, such as on credit. */
  manner?(view: View, action: Action): Action
}

interface Styled {
  name: string
  styles: readonly Style[]
}

/** Asked for in place of a style, it has one drawn. */
export const byLot = 'lot'

/** Such as "hard" for the plain bot, or "hard:hawk". */
export type BotName = Level | `${Level}:${string}`

export function botName(level: Level, style?: string): BotName {
  return style === undefined ? level : `${level}:${style}`
}

export function botNamed(name: BotName): { level: Level; style?: string } {
  const colon = name.indexOf(':')
  if (colon < 0) return { level: name as Level }
  return { level: name.slice(0, colon) as Level, style: name.slice(colon + 1) }
}

/** Throws a Mistake unless the game has this style. */
export function styleOf({ name, styles }: Styled, id: string): Style {
  const style = styles.find((known) => known.id === id)
  if (style) return style
  throw new Mistake(
    `${name} has no style "${id}". Its styles: ${styles.map((known) => known.id).join(', ')}.`,
  )
}
