import { SeededChance } from '../../engine/chance.ts'
import { seenBy, type Viewer } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import { extend, type GameRecord, type Round, type Snapshot } from '../../saves/records.ts'
import { titled } from '../library/titles.ts'
import { holdsOthersSecrets } from '../library/transfers.ts'
import { announce } from '../match/steps.ts'
import { freshSeed } from '../match/new-game.ts'
import type { Parts } from '../match/parts.ts'
import { playOnRefusal, type Replay } from './replay.ts'

/** A new game that shares a replay's past up to a frame, with fresh dice and the unseen cards reshuffled. */
export function playOnFrom(replay: Replay, frame: number, viewer: Viewer): GameRecord {
  replay.checkViewer(viewer)
  const position = replay.position(frame)
  const refusal = playOnRefusal(position)
  if (refusal) throw new Mistake(refusal)

  const { parts, record } = replay
  const { logged, round } = position.snapshot
  const past = record.rounds
    .slice(0, round)
    .map(({ checkpoint, steps }) => ({ checkpoint, steps: steps.filter((step) => step.at < logged) }))
  const seats = record.snapshot.seats.map((player, seat) => ({
    ...player,
    bot: seat === viewer ? null : player.bot,
    person: seat === viewer || player.person,
    lan: seat !== viewer && player.lan,
    polled: null,
    orders: [],
  }))
  const snapshot = { ...position.snapshot, seats, guided: false, paused: null }
  const fork = {
    name: titled(record.name, `from ${parts.module.info.roundNoun.toLowerCase()} ${round}`),
    snapshot,
    rounds: holdsOthersSecrets(record.snapshot) ? past.map((each) => knownTo(parts, each, viewer)) : past,
  }
  const note = 'Play goes on from here with fresh dice, and the unseen cards reshuffled.'
  extend(fork, announce(snapshot, note, redealt(parts, snapshot, viewer)))
  return fork
}

function redealt({ game }: Parts, { state }: Snapshot, viewer: Viewer) {
  const seed = freshSeed()
  const chance = SeededChance.from(seed)
  return { state: game.imagine(game.view(state, viewer), chance), chance: chance.save(), seed }
}

/** A round without what others hold in the original, which the new game's own replay would show one day. */
function knownTo(parts: Parts, { checkpoint, steps }: Round, viewer: Viewer): Round {
  const seats = checkpoint.seats.map((player) => ({ ...player, orders: [] }))
  return {
    checkpoint: { ...checkpoint, ...redealt(parts, checkpoint, viewer), seats },
    steps: steps.map(({ at: id, events, note }) => ({
      at: id,
      move: null,
      events: events.map((event) => seenBy(event, viewer)),
      ...(note && { note }),
    })),
  }
}
