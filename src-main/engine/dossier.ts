import type { Sentence } from './sentence.ts'

/** What one viewer can know of one seat. The table adds the chart of scores, and the dealings between the two. */
export interface Dossier {
  title: string
  /** `entry` is the id of a rule. */
  facts: { label: string; value: string; entry?: string }[]
  /** Each line has a point for the start, for the end of each round, and for now. */
  chart?: { title: string; lines: { name: string; colour: string; points: number[] }[] }
  /** What the chart of the standings leaves out, if anything. */
  courseOmits?: string
  sections: DossierSection[]
}

export interface DossierSection {
  title: string
  /** Said in place of no rows. */
  empty: string
  rows: { sentence: Sentence; icon?: string; note?: string }[]
}

/** The game so far, as one viewer saw it. */
export interface Past<View, Event> {
  /** Now. */
  view: View
  /** Oldest first, each with the view at its first decision. The last may be under way. */
  rounds: { number: number; opening: View; events: readonly Event[] }[]
}
