import { mapInTurns, within, type Pause } from '../../engine/pause.ts'
import { extend, type GameRecord, type Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import { knownTo } from '../match/known-past.ts'
import { Past } from '../match/past.ts'
import { restarted } from '../match/redeal.ts'

// A try at a scenario or a challenge has one chance of a medal, however often it is copied.

export function mayEarnMedal({ trial, outcome, playedOn }: Snapshot): boolean {
  return trial !== undefined && !outcome && !playedOn
}

/** A mark alone would not do: with the same dice, decks and past hands, the copy would show how to win in the original. */
export async function partCopy(copy: GameRecord, pause: Pause): Promise<void> {
  const { snapshot } = copy
  if (!mayEarnMedal(snapshot)) return
  const player = snapshot.seats.findIndex(({ person }) => person)
  const past = new Past(copy)
  copy.rounds = await knownTo(past, copy.rounds, player, pause)
  extend(copy, restarted(past.parts, snapshot, player))
}

/** An import is a copy if its deal is stored here, deleted or not. Otherwise it has only moved. */
export async function partImport(
  { gameList, history }: Saves,
  record: GameRecord,
  pause: Pause,
): Promise<void> {
  if (!mayEarnMedal(record.snapshot)) return
  const { game, seed, trial } = record.snapshot
  const alike = await mapInTurns(gameList.everyIdOf(game), within(pause, 0, 0.5), (id) => {
    const stored = history.latest(id)
    return stored?.seed === seed && stored.trial?.id === trial?.id
  })
  if (alike.includes(true)) await partCopy(record, within(pause, 0.5, 1))
}
