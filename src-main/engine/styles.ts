import type { Level } from './levels.ts'
import { Mistake } from './mistake.ts'
import type { Chapter } from './reference.ts'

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

/** For the Rules screen. A style's entry and its emblem share one key. `crossings` are what a bot explains. */
export function stylesChapter(styles: readonly Style[], crossings: string): Chapter {
  const about = [
    'A bot of any level can have a style. It then makes some moves far more often, and wins about as often as the plain bot. New game draws styles by lot unless you choose them.',
    `A bot says why when it ${crossings}. It speaks only of what the whole table can see.`,
    'Styles are ours, and change no rule.',
  ]
  return {
    title: 'Rivals',
    entries: [
      { id: 'styles', title: 'Styles', paragraphs: about },
      ...styles.map(({ id, name, text }) => ({
        id: `style-${id}`,
        title: name,
        icon: `style-${id}`,
        paragraphs: [text],
      })),
    ],
  }
}
