import type { Seat } from './game.ts'
import type { Level } from './levels.ts'
import type { LogLine } from './sentence.ts'

/** A seat that is a bot's for the whole game. */
export interface Speaker {
  level: Level
  style?: string
}

/** A few words from a bot to the seat that it has crossed, on why. */
export interface Remark {
  to: Seat
  words: string
}

/** One reason, as the plain bot and any of the styles put it. */
export type Wordings<StyleId extends string> = { plain: string } & Partial<Record<StyleId, string>>

/** Random has no reasons, and makes none up. */
export function spoken(to: Seat, wordings: Wordings<string>, { level, style = 'plain' }: Speaker): Remark {
  return { to, words: level === 'random' ? 'We give no reason.' : (wordings[style] ?? wordings.plain) }
}

export function remarked(line: LogLine, remark: Remark | null): LogLine {
  if (!remark) return line
  const touches = [...new Set([...(line.touches ?? []), remark.to])]
  return { ...line, sentence: [...line.sentence, ` “${remark.words}”`], touches }
}
