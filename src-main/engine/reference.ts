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
  paragraphs: string[]
  tables?: { caption?: string; columns: string[]; rows: string[][] }[]
  /** Where the rulebook is silent and Worldstage decides. The page marks these as ours. */
  rulings?: string[]
}
