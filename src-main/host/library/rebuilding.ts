import { at, range } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { GameRows } from '../../saves/game-rows.ts'
import { isLost, withGapsMarked } from '../../saves/lost.ts'
import { extend, type GameRecord, type Round, type Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import type { Summary } from '../../saves/summary.ts'
import { partsOf, type Parts } from '../match/parts.ts'
import { replayRound } from '../match/redo.ts'
import { sameData } from '../match/same-data.ts'
import { deal } from '../match/steps.ts'

/**
 * A game whose snapshot is damaged, played again from its last sound checkpoint as far as its steps
 * can be read. `isWhole` tells whether that is where it had got to.
 */
export async function rebuilt(
  { history, gameList, slots }: Saves,
  id: string,
  pause: Pause,
): Promise<{ record: GameRecord; isWhole: boolean } | null> {
  const [rows, listed] = [history.rows(id), gameList.find(id)]
  const start = lastSoundRound(rows)
  if (!start) return null
  const { checkpoint } = start
  const loose = rows.looseSteps(checkpoint.game)
  const known = [...start.steps, ...loose.steps]
  const steps = withGapsMarked(known, known[0]?.at ?? 0, 0)
  const startsInPlace = (known[0]?.at ?? 0) <= checkpoint.logged
  const changes = startsInPlace ? replayRound(partsOf(checkpoint), { checkpoint, steps }) : []

  const earlier = range(checkpoint.round - 1, 1)
  const past = await mapInTurns(earlier, pause, (number) => rows.round(number, checkpoint))
  const record = { name: listed.name, snapshot: checkpoint, rounds: [...past, { checkpoint, steps: [] }] }
  for (const change of changes) extend(record, change)

  const reached = record.snapshot
  const isWhole =
    changes.length === steps.length &&
    loose.damaged === 0 &&
    reached.round === listed.round &&
    (reached.outcome !== null) === listed.finished
  const snapshot = {
    ...reached,
    seats: seatsNow(reached, listed),
    revision: slots.unusedRevision(id, reached),
  }
  return { record: { ...record, snapshot }, isWhole }
}

/** A game whose open round's row is damaged, with that checkpoint worked out again if its steps bear it out. */
export function withOpenRoundRebuilt(record: GameRecord): GameRecord {
  const { snapshot, rounds } = record
  const parts = partsOf(snapshot)
  const opening = openingOfLastRound(parts, record)
  if (opening) {
    const { checkpoint } = opening
    const later = at(rounds, rounds.length - 1).steps.filter((step) => step.at >= checkpoint.logged)
    const round = { checkpoint, steps: [...opening.steps, ...later] }
    const reached = replayRound(parts, round).at(-1)?.snapshot ?? checkpoint
    const leadsHere = sameData([reached.logged, reached.state], [snapshot.logged, snapshot.state])
    if (leadsHere && !later.some(isLost)) return { ...record, rounds: rounds.with(-1, round) }
  }
  // No move can be taken back past the checkpoint that stands in.
  return { ...record, snapshot: { ...snapshot, undo: null } }
}

/** The round before leads to it, and the first follows from the seed. */
function openingOfLastRound(parts: Parts, { name, snapshot, rounds }: GameRecord): Round | null {
  const before = rounds.at(-2)
  if (!before) return at(deal(parts, { ...snapshot, name, keyed: snapshot.keyed !== undefined }).rounds, 0)
  const last = replayRound(parts, before).at(-1)
  const opens = last?.snapshot.round === snapshot.round
  return opens ? { checkpoint: last.snapshot, steps: [] } : null
}

function lastSoundRound(rows: GameRows): Round | null {
  for (const number of rows.numbers.toReversed()) {
    const round = rows.sound(number)
    const parts = round && unlessDamaged(() => partsOf(round.checkpoint))
    if (parts?.game.round(round?.checkpoint.state) === number) return round
  }
  return null
}

/** Steps do not say who holds a seat, but the list does. An order or a plan may have been withdrawn since, so none is kept. */
function seatsNow({ seats }: Snapshot, listed: Summary): Snapshot['seats'] {
  return seats.map(({ name, bot, style, person, aided, lan }, seat) => {
    const now = listed.seats[seat]
    const holder = now ? now.bot : bot
    return {
      name,
      bot: holder,
      ...(style && { style }),
      person: person || holder === null,
      ...(aided && { aided }),
      lan,
      polled: null,
      orders: [],
    }
  })
}
