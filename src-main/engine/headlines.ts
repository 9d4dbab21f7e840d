import type { Seat } from './game.ts'
import type { Sentence, Tone } from './sentence.ts'

export interface Headline {
  /** With no full stop. */
  sentence: Sentence
  /** Whom it is about. */
  seat: Seat
  /** Such as "+17 PP". */
  figure?: { text: string; tone: Tone }
}

/** What might make a headline. */
export interface Story extends Headline {
  /** The same for the same story in any round, however it is worded. */
  key: string
  /** How far it moved the standings, in the game's own score. It rests on public facts alone. */
  weight: number
}

/** A round that is over, as everyone saw it. */
export interface PastRound<Event> {
  number: number
  events: readonly Event[]
  /** The standings at its start and at its end. */
  before: readonly number[]
  after: readonly number[]
}

const MOST_HEADLINES = 5
const MOST_ABOUT_ONE_SEAT = 2
/** Only so many of a round's stories can be told, so the next round knows what to avoid from that round alone. */
const SHORTLIST = 9

/** The weightiest first, and none that the round before may have told. */
export function chooseHeadlines(stories: readonly Story[], previous: readonly Story[]): Story[] {
  const stale = new Set(shortlist(previous).map(({ key }) => key))
  const chosen: Story[] = []
  for (const story of shortlist(stories)) {
    const isOverexposed = chosen.filter(({ seat }) => seat === story.seat).length >= MOST_ABOUT_ONE_SEAT
    if (!stale.has(story.key) && !isOverexposed) chosen.push(story)
  }
  return chosen.slice(0, MOST_HEADLINES)
}

function shortlist(stories: readonly Story[]): Story[] {
  return stories
    .filter(({ weight }) => weight > 0)
    .sort((first, second) => second.weight - first.weight)
    .filter((story, index, all) => all.findIndex(({ key }) => key === story.key) === index)
    .slice(0, SHORTLIST)
}

/** One of several wordings. Counting on from one round or seat to the next gives another. */
export function varied<Wording>(count: number, ...wordings: [Wording, ...Wording[]]): Wording {
  return wordings[count % wordings.length] ?? wordings[0]
}
