import { seenBy, type Viewer } from '../../engine/game.ts'
import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import { sidesOf } from '../../engine/setup.ts'
import {
  extend,
  type Change,
  type GameRecord,
  type Round,
  type Snapshot,
  type Step,
} from '../../saves/records.ts'
import { titled } from '../library/titles.ts'
import { holdsOthersSecrets } from '../library/transfers.ts'
import { withClock } from '../match/clock-setting.ts'
import { withoutAnswers } from '../match/held-answers.ts'
import { withNamesApart } from '../match/names.ts'
import { freshSeed } from '../match/new-game.ts'
import type { Parts } from '../match/parts.ts'
import { withoutPlan } from '../match/plans.ts'
import { redealt, restarted } from '../match/redeal.ts'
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
  const fork = {
    name: titled(record.name, `from ${parts.module.info.roundNoun.toLowerCase()} ${round}`),
    snapshot,
    rounds: holdsOthersSecrets(record.snapshot) ? await knownTo(replay, past, viewer, pause) : past,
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

/**
 * The past without what others hold in the original, which the new game's own replay would show one day.
 * Its moves would give that away, so each step keeps the position that it led to instead, as the viewer saw it.
 */
async function knownTo(replay: Replay, past: Round[], viewer: Viewer, pause: Pause): Promise<Round[]> {
  // One seed for them all keeps the made-up cards steady from step to step, and the rows small.
  const seed = freshSeed()
  const disguised = (snapshot: Snapshot) => redealt(replay.parts, snapshot, viewer, seed)
  const placed = replay.steps.slice(0, past.flatMap(({ steps }) => steps).length)
  const steps = await mapInTurns(placed, pause, ({ step, round }, frame): Step => {
    const { snapshot, held } = replay.position(frame)
    const { checkpoint } = at(past, round)
    const needsPosition = !held && step.at >= checkpoint.logged && snapshot.round === checkpoint.round
    return {
      at: step.at,
      move: null,
      events: step.events.map((event) => seenBy(event, viewer)),
      ...(step.note && { note: step.note }),
      ...(step.ending && { ending: step.ending }),
      ...(needsPosition && { restart: disguised(snapshot) }),
    }
  })
  return past.map(({ checkpoint }, round) => ({
    checkpoint: {
      ...checkpoint,
      ...disguised(checkpoint),
      seats: checkpoint.seats.map((player) => ({ ...withoutAnswers(withoutPlan(player)), orders: [] })),
    },
    steps: steps.filter((_, frame) => at(placed, frame).round === round),
  }))
}
