import type { Viewer } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Pause } from '../../engine/pause.ts'
import { sidesOf } from '../../engine/setup.ts'
import { extend, type Change, type GameRecord, type Snapshot } from '../../saves/records.ts'
import { mayEarnMedal } from '../library/second-try.ts'
import { titled } from '../library/titles.ts'
import { holdsOthersSecrets } from '../library/transfers.ts'
import { withClock } from '../match/clock-setting.ts'
import { knownTo } from '../match/known-past.ts'
import { withNamesApart } from '../match/names.ts'
import type { Parts } from '../match/parts.ts'
import { restarted } from '../match/redeal.ts'
import { playOnRefusal, type Replay } from './replay.ts'

/** A new game that shares a replay's past up to a frame, with fresh dice and the unseen cards reshuffled. */
export async function playOnFrom(
  replay: Replay,
  frame: number,
  viewer: Viewer,
  pause: Pause,
): Promise<GameRecord> {
  replay.checkViewer(viewer)
  const position = replay.position(frame)
  const refusal = playOnRefusal(position)
  if (refusal) throw new Mistake(refusal)

  const { parts, record } = replay
  const { logged, round } = position.snapshot
  const past = record.rounds
    .slice(0, round)
    .map(({ checkpoint, steps }) => ({ checkpoint, steps: steps.filter((step) => step.at < logged) }))
  const seats = seatsFor(parts, record.snapshot, viewer)
  const snapshot: Snapshot = {
    ...withClock(position.snapshot, undefined),
    seats,
    guided: false,
    paused: null,
  }
  const keepsSecrets = holdsOthersSecrets(record.snapshot) || mayEarnMedal(record.snapshot)
  const fork = {
    name: titled(record.name, `from ${parts.module.info.roundNoun.toLowerCase()} ${round}`),
    snapshot,
    rounds: keepsSecrets ? await knownTo(replay, past, viewer, pause) : past,
  }
  extend(fork, withConcessionsLifted(restarted(parts, snapshot, viewer)))
  return fork
}

/** It is another game, in which anyone may take their seat again. */
function withConcessionsLifted({ snapshot, step }: Change): Change {
  if (!snapshot.ending) return { snapshot, step }
  const ending = { ...snapshot.ending, conceded: [], agreed: [] }
  return { snapshot: { ...snapshot, ending }, step: { ...step, ending } }
}

/** The viewer takes its seat. A game's only person moves there with their name, and the bot that held it takes theirs. */
function seatsFor({ module }: Parts, { seats, setup }: Snapshot, viewer: Viewer): Snapshot['seats'] {
  const people = range(seats.length).filter((seat) => at(seats, seat).person)
  const [own = 0] = people
  let seated = seats
  if (viewer !== 'spectator' && people.length === 1 && viewer !== own) {
    const { name } = at(sidesOf(module.info, setup), own)
    seated = withNamesApart(
      seats.with(own, { ...at(seats, viewer), name }).with(viewer, { ...at(seats, own), bot: null }),
    )
  }
  return seated.map(({ name, bot, style, person, lan }, seat) => {
    const afresh = { name, polled: null, orders: [] }
    if (seat === viewer) return { ...afresh, bot: null, person: true, lan: false }
    return { ...afresh, bot, ...(style && { style }), person, lan }
  })
}
