import type { Seat, Viewer } from '../engine/game.ts'
import { at } from '../engine/lists.ts'
import type { Snapshot } from '../saves/records.ts'
import type { Curtain } from './hot-seat/curtain.ts'
import { openPoll, type OpenPoll } from './hot-seat/poll.ts'
import type { Match } from './match.ts'
import { questionTo, type Question } from './question.ts'

/** The seats that are played at this desktop. */
export function desktopSeats({ seats }: Snapshot): Seat[] {
  return seats.flatMap(({ person, lan }, seat) => (person && !lan ? [seat] : []))
}

/** What a page may see and answer at one moment. */
export interface Seating {
  held: Seat[]
  /** Several people share the page behind a curtain. */
  isCurtained: boolean
  viewer: Viewer
  /** The held seat that must move, unless a bot plays it. */
  asked: Seat | null
  /** Null while nobody here is asked, or the one who is has yet to lift the curtain. */
  question: Question | OpenPoll | null
}

export function seatingAt(match: Match, held: Seat[], curtain: Curtain, lastViewer: Viewer | null): Seating {
  const { parts, snapshot, toAct } = match
  const asked = held.find((seat) => seat === toAct && !at(snapshot.seats, seat).bot) ?? null
  const isCurtained = held.length > 1 && !snapshot.openHands && toAct !== null
  let viewer: Viewer = asked ?? held.find((seat) => seat === lastViewer) ?? held[0] ?? 'spectator'
  if (isCurtained) viewer = curtain.liftedFor ?? 'spectator'
  // The result is for everyone at the device, so none of them is "you".
  else if (held.length > 1 && toAct === null) viewer = 'spectator'

  let question = null
  if (asked !== null && viewer === asked) question = questionTo(parts, snapshot, asked, viewer)
  else if (asked !== null && viewer === 'spectator' && !curtain.hasRefusal) {
    question = openPoll(parts, snapshot, asked, held) ?? questionTo(parts, snapshot, asked, viewer)
  }
  return { held, isCurtained, viewer, asked, question }
}
