import type { Dossier } from '../../engine/dossier.ts'
import type { Seat, Viewer } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { hasStandIn, isLost, lostRounds } from '../../saves/lost.ts'
import {
  idsUsedBy,
  type Change,
  type GameRecord,
  type Round,
  type Snapshot,
  type Step,
} from '../../saves/records.ts'
import { partsOf, type Parts } from '../match/parts.ts'
import { placedIn } from '../match/placed-steps.ts'
import type { LogEntry } from '../messages/table.ts'
import { Chronicle } from '../table/chronicle.ts'
import { dossierOn } from '../table/dossier.ts'
import { headlinesFor } from '../table/headlines.ts'
import { logEntries } from '../table/log-entries.ts'
import { audienceOf, positionFor } from '../table/table-update.ts'
import { replayRound } from '../match/redo.ts'
import type { Frame, ReplayInfo } from '../messages/replay.ts'

export interface Position {
  snapshot: Snapshot
  /** Why the snapshot is an earlier one: today's rules do not lead here, or the moves that did were not kept, or are lost. */
  held: 'rules' | 'unkept' | 'lost' | null
}

/** A saved game as frames: the position after each of its steps. */
export class Replay {
  readonly id: string
  readonly record: GameRecord
  readonly parts: Parts
  readonly info: ReplayInfo
  /** For each frame, the step that led to it and where that stands in the record. */
  readonly steps: { step: Step; round: number; index: number }[]
  readonly #replayed = new Map<number, Change[]>()
  readonly #chronicle: Chronicle

  /** `seats` are those that the caller holds. */
  constructor(id: string, record: GameRecord, seats: readonly Seat[]) {
    const { snapshot, rounds } = record
    this.id = id
    this.record = record
    this.parts = partsOf(snapshot)
    this.#chronicle = new Chronicle(this.parts, (number) =>
      rounds.find(({ checkpoint }) => checkpoint.round === number),
    )
    this.steps = rounds.flatMap(({ steps }, round) => steps.map((step, index) => ({ step, round, index })))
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

  position(frame: number): Position {
    const { snapshot, rounds } = this.record
    const place = this.steps[frame]
    if (!place) throw new Mistake('The game has no such moment.')
    if (frame === this.steps.length - 1) return { snapshot, held: null }
    const { round, index } = place
    const { round: next } = at(this.steps, frame + 1)
    const { checkpoint } = at(rounds, next)
    // A checkpoint that stands in for a lost one is a later position, so the board waits until it is reached.
    if (place.step.at + idsUsedBy(place.step) < checkpoint.logged && hasStandIn(at(rounds, next)))
      return { snapshot: frame > 0 ? this.position(frame - 1).snapshot : checkpoint, held: 'lost' }
    if (next !== round) return { snapshot: checkpoint, held: null }

    const changes = this.#changesIn(round)
    const reached = changes[index] ?? changes.at(-1)
    const stop = at(rounds, round).steps[changes.length]
    const whyStopped = stop && isLost(stop) ? 'lost' : 'rules'
    const held = index >= changes.length ? whyStopped : isUnkept(at(rounds, round), index) ? 'unkept' : null
    return { snapshot: reached?.snapshot ?? at(rounds, round).checkpoint, held }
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
      .flatMap((round) => placedIn(at(this.record.rounds, round), this.#changesIn(round)))
      .filter((step) => step.at <= last.step.at)
    return logEntries(this.parts, steps, audienceOf(snapshot, viewer))
  }

  dossier(frame: number, viewer: Viewer, seat: Seat): Dossier {
    this.checkViewer(viewer)
    return dossierOn(this.#chronicle, this.position(frame).snapshot, seat, viewer)
  }

  #changesIn(round: number): Change[] {
    const changes = this.#replayed.get(round) ?? replayRound(this.parts, at(this.record.rounds, round))
    this.#replayed.set(round, changes)
    return changes
  }
}

/** Whether a step with neither its move nor its position has come since the last known position. */
function isUnkept({ checkpoint, steps }: Round, index: number): boolean {
  const last = steps.slice(0, index + 1).findLast(({ move, note, restart }) => restart ?? (!move && !note))
  return last !== undefined && !last.restart && last.at >= checkpoint.logged
}

export function playOnRefusal({ snapshot, held }: Position): string | null {
  if (held === 'lost') return 'The record of this moment is lost. Go to another round.'
  if (held === 'unkept') return 'This moment was not kept. Go to the start of a round.'
  if (held) return 'The rules have changed since this was played. Go to the start of a round.'
  return snapshot.outcome ? 'The game is over here. Go back a step.' : null
}
