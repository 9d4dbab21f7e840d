import type { Dossier } from '../../engine/dossier.ts'
import type { Seat, Viewer } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { lostRounds } from '../../saves/lost.ts'
import type { GameRecord } from '../../saves/records.ts'
import { Past, type Position } from '../match/past.ts'
import { placedIn } from '../match/placed-steps.ts'
import type { LogEntry } from '../messages/table.ts'
import { Chronicle } from '../table/chronicle.ts'
import { dossierOn } from '../table/dossier.ts'
import { headlinesFor } from '../table/headlines.ts'
import { logEntries } from '../table/log-entries.ts'
import { audienceOf, positionFor } from '../table/table-update.ts'
import type { Frame, ReplayInfo } from '../messages/replay.ts'

/** A saved game's past, as those who hold some of its seats may see it. */
export class Replay extends Past {
  readonly id: string
  readonly info: ReplayInfo
  readonly #chronicle: Chronicle

  /** `seats` are those that the caller holds. */
  constructor(id: string, record: GameRecord, seats: readonly Seat[]) {
    super(record)
    const { snapshot, rounds } = record
    this.id = id
    this.#chronicle = new Chronicle(this.parts, (number) =>
      rounds.find(({ checkpoint }) => checkpoint.round === number),
    )
    // People who share a device share its replay, so until the end it shows them none of their hands.
    const isPrivate = seats.length === 1 && !seats.some((seat) => at(snapshot.seats, seat).curtained)
    const own: Viewer[] = isPrivate ? [...seats] : ['spectator']
    this.info = {
      frames: this.steps.length,
      roundStarts: rounds.map((_, round) =>
        Math.max(
          0,
          this.steps.findLastIndex((each) => each.round < round),
        ),
      ),
      lostRounds: lostRounds(rounds),
      finished: snapshot.outcome !== null,
      viewers: snapshot.outcome ? [...new Set([...seats, ...range(snapshot.seats.length)])] : own,
    }
  }

  /** How many rounds have been played by a frame, with a fraction for the one under way. */
  roundsPlayed(frame: number): number {
    const { roundStarts, frames } = this.info
    const round = roundStarts.findLastIndex((start) => start <= frame)
    const start = at(roundStarts, round)
    return round + (frame - start) / Math.max(1, (roundStarts[round + 1] ?? frames - 1) - start)
  }

  checkViewer(viewer: Viewer): void {
    if (!this.info.viewers.includes(viewer))
      throw new Mistake('That hand stays hidden until the game is over.')
  }

  frame(index: number, viewer: Viewer): Frame {
    this.checkViewer(viewer)
    const { parts, record } = this
    const position = this.position(index)
    const { snapshot, held } = position
    const { round } = at(this.steps, index)
    const boardOf = (seat: Seat) => positionFor(parts, snapshot, seat).board
    return {
      index,
      table: {
        id: this.id,
        name: record.name,
        campaign: null,
        ...positionFor(parts, snapshot, viewer),
        waitingFor: [],
        ready: [],
        waysOut: { mayConcede: [], stop: null },
        held: [],
        hotSeat: null,
        decision: null,
        sheet: null,
        early: [],
        tip: null,
        log: { from: 0, entries: this.log(index, viewer, round - 1) },
        headlines: headlinesFor(this.#chronicle, snapshot, viewer),
        undoRefusal: 'This is a replay.',
        orders: [],
        trouble: null,
        result: null,
      },
      boards: this.info.finished ? range(snapshot.seats.length).map(boardOf) : null,
      held: held === 'rules',
      unkept: held === 'unkept',
      lost: held === 'lost',
      playOnRefusal: playOnRefusal(position),
    }
  }

  /** As far as a frame. `firstRound` is an index into the record's rounds. */
  log(frame: number, viewer: Viewer, firstRound = 0): LogEntry[] {
    this.checkViewer(viewer)
    const { snapshot } = this.position(frame)
    const last = at(this.steps, frame)
    const steps = range(last.round + 1)
      .filter((round) => round >= firstRound)
      .flatMap((round) => placedIn(at(this.record.rounds, round), this.changesIn(round)))
      .filter((step) => step.at <= last.step.at)
    return logEntries(this.parts, steps, audienceOf(snapshot, viewer))
  }

  dossier(frame: number, viewer: Viewer, seat: Seat): Dossier {
    this.checkViewer(viewer)
    return dossierOn(this.#chronicle, this.position(frame).snapshot, seat, viewer)
  }
}

export function playOnRefusal({ snapshot, held }: Position): string | null {
  if (held === 'lost') return 'The record of this moment is lost. Go to another round.'
  if (held === 'unkept') return 'This moment was not kept. Go to the start of a round.'
  if (held) return 'The rules have changed since this was played. Go to the start of a round.'
  return snapshot.outcome ? 'The game is over here. Go back a step.' : null
}
