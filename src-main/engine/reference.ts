/** A chapter of a game's Rules screen. */
export interface Chapter {
  title: string
  entries: Entry[]
}

export interface Entry {
  /** Unique within the game. Terms and cards on the board link to it. */
  id: string
  title: string
  icon?: string
  /** What the rulebook calls it, or its parts, so that a search for those words leads here. */
  terms?: string[]
  paragraphs: string[]
  tables?: { caption?: string; columns: string[]; rows: string[][] }[]
  /** Where the rulebook is silent and Worldstage decides. The page marks these as ours. */
  rulings?: string[]
}

/** Each entry's `terms`, by its id. */
export type Terms = Record<string, string[] | undefined>

export function withTerms(terms: Terms, chapters: readonly Chapter[]): Chapter[] {
  return chapters.map(({ title, entries }) => ({
    title,
    entries: entries.map((entry) => (terms[entry.id] ? { ...entry, terms: terms[entry.id] } : entry)),
  }))
}

/** `routine` are the labels of the orders that are always on offer, and `offered` tells of the others. */
export function standingOrdersChapter(routine: readonly string[], offered: string): Chapter {
  const entry: Entry = {
    id: 'standing-orders',
    title: 'Standing orders',
    paragraphs: [
      'A standing order answers a routine decision for you, with a move that you could have made yourself. It is Worldstage’s own help, and changes no rule. Your log marks each move that one makes.',
      'Every order is off until you choose it, and one click cancels it. Suggested turns on the usual ones together. An order stops and asks you when it cannot be followed. If you undo its move, it is paused until you have moved.',
      offered,
    ],
    tables: [{ columns: ['Order'], rows: routine.map((label) => [label]) }],
  }
  return { title: entry.title, entries: [entry] }
}
