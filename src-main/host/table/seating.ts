import type { Seat, Viewer } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Curtain } from './curtain.ts'
import { openPoll, type OpenPoll } from './poll.ts'
import { cached } from '../match/cache.ts'
import { isAtDesktop } from '../match/desktop.ts'
import type { Match } from '../match/match.ts'
import { questionTo, type Question } from './question.ts'

const openQuestion = cached<Question | null>()

/** The seats that are played at this desktop. */
export function desktopSeats({ seats }: Snapshot): Seat[] {
  return seats.flatMap((player, seat) => (isAtDesktop(player) ? [seat] : []))
}

/** Which seats a page holds at one moment, and whose hand it shows. */
export interface Seating {
  held: Seat[]
  /** Several people share the page behind a curtain, or did until a moment ago. */
  isCurtained: boolean
  viewer: Viewer
  /** The held seat that must move, unless a bot plays it. */
  asked: Seat | null
}

export function seatingAt(match: Match, held: Seat[], curtain: Curtain, lastViewer: Viewer | null): Seating {
  const { snapshot, toAct } = match
  const asked = held.find((seat) => seat === toAct && !at(snapshot.seats, seat).bot) ?? null
  const isCurtained = curtain.hangsBefore(held) && toAct !== null
  let viewer: Viewer = asked ?? held.find((seat) => seat === lastViewer) ?? held[0] ?? 'spectator'
  if (isCurtained) viewer = curtain.liftedFor ?? 'spectator'
  // The result is for everyone at the device, so none of them is "you".
  else if (held.length > 1 && toAct === null) viewer = 'spectator'
  return { held, isCurtained, viewer, asked }
}

/** Anyone at a device can take back its last move, unless another's hand is on show. */
export function undoerAt({ held, viewer, isCurtained }: Seating, { undo }: Snapshot): Viewer {
  if (isCurtained && viewer !== 'spectator') return viewer
  return held.find((seat) => seat === undo?.seat) ?? viewer
}

/** What a page may answer. Null while nobody there is asked, or the one who is has yet to lift the curtain. */
export function questionAt(
  { parts, snapshot }: Match,
  { held, viewer, asked }: Seating,
  curtain: Curtain,
): Question | OpenPoll | null {
  if (asked === null) return null
  const question = () => openQuestion(snapshot, viewer, () => questionTo(parts, snapshot, asked, viewer))
  if (viewer === asked) return question()
  if (viewer !== 'spectator' || curtain.hasRefusal) return null
  return openPoll(parts, snapshot, asked, held) ?? question()
}

/** The seats that a page plays. It throws if there is none. */
export function seatsPlayed({ held }: Seating): Seat[] {
  if (held.length === 0) throw new Mistake('You are watching this game, and hold no seat in it.')
  return held
}

/** The seat whose hand a page shows. It throws if there is none. */
export function seatOnShow(seating: Seating): Seat {
  seatsPlayed(seating)
  if (seating.viewer === 'spectator') throw new Mistake('Open your hand first.')
  return seating.viewer
}
