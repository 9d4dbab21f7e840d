import type { Seat } from './game.ts'
import type { Chapter } from './reference.ts'
import type { Sentence } from './sentence.ts'

/** Saves hold these, and a campaign's rows are drawn from the list as it stands. */
export const legacyIds = [
  'foreign-service',
  'central-bank',
  'think-tank',
  'civil-defence',
  'mandate',
  'public-works',
  'hard-power',
  'civil-service',
  'old-money',
  'good-name',
  'industrial-base',
  'old-friends',
] as const
export type LegacyId = (typeof legacyIds)[number]

export const legacyNames: Record<LegacyId, string> = {
  'foreign-service': 'Foreign Service',
  'central-bank': 'Central Bank',
  'think-tank': 'Think Tank',
  'civil-defence': 'Civil Defence',
  mandate: 'Popular Mandate',
  'public-works': 'Public Works',
  'hard-power': 'Hard Power',
  'civil-service': 'Civil Service',
  'old-money': 'Old Money',
  'good-name': 'Good Name',
  'industrial-base': 'Industrial Base',
  'old-friends': 'Old Friends',
}

/** The most that one player holds. */
export const mostLegacies = 3

export interface LegacyEffect {
  /** Speaks to its holder. */
  text: string
  /** The points that it adds to a duel's win share, from `npm run bench -- legacies`. Bots pick by it. */
  worth: number
}

/** What each does in one game. */
export type Legacies<Effect extends LegacyEffect = LegacyEffect> = Record<LegacyId, Effect>

/** By seat. */
export type HeldLegacies = readonly (readonly LegacyId[])[]

/** Told to the table at the deal. */
export interface LegacyEvent {
  type: 'legacy'
  seat: Seat
  id: LegacyId
}

export function legacyEvents(held: HeldLegacies): LegacyEvent[] {
  return held.flatMap((ids, seat) => ids.map((id): LegacyEvent => ({ type: 'legacy', seat, id })))
}

export const legacyEntry = (id: LegacyId) => `legacy-${id}`

/** Its name, which opens its rule, and then what it does. */
export function legacySentence(legacies: Legacies, id: LegacyId): Sentence {
  return [{ kind: 'term', text: legacyNames[id], entry: legacyEntry(id) }, `: “${legacies[id].text}”`]
}

export function legaciesChapter(legacies: Legacies): Chapter {
  const general = {
    id: 'legacies',
    title: 'Legacies',
    paragraphs: [
      `In a campaign with legacies, every player takes one from an open row after each game, last place first. It lasts for the campaign. A player holds ${mostLegacies} at most, and then either replaces one of them or takes none.`,
      'Everyone sees who holds which, in the log and in each dossier. Legacies are ours, and are not in the rulebook.',
    ],
  }
  const each = legacyIds.map((id) => ({
    id: legacyEntry(id),
    title: legacyNames[id],
    paragraphs: [`A legacy. ${legacies[id].text}`],
  }))
  return { title: general.title, entries: [general, ...each] }
}
