import type { Pause } from '../../engine/pause.ts'
import { Damaged, unlessDamaged } from '../../saves/failures.ts'
import { lostRounds } from '../../saves/lost.ts'
import type { GameRecord } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import { partsOf } from '../match/parts.ts'
import type { Health } from '../messages/library.ts'
import { impossibilityIn } from './impossible.ts'
import { rebuilt, withOpenRoundRebuilt } from './rebuilding.ts'
import { verifyInTurns } from './verify-game.ts'

export interface Diagnosis {
  health: Health
  /** What a repair would store. It has passed every check, so no repair is offered in vain. */
  mended: GameRecord | null
}

export async function diagnose(saves: Saves, id: string, pause: Pause): Promise<Diagnosis> {
  const { slots, history, gameList, db } = saves
  const { name, snapshot, rows, isListedWrongly } = db.read(() => ({
    name: slots.label(id).name,
    snapshot: history.latest(id),
    rows: history.rows(id),
    isListedWrongly: gameList.isWrong(id),
  }))
  if (!snapshot) return withoutSnapshot(saves, id, pause)

  const stored: GameRecord = { name, snapshot, rounds: [] }
  let isHurt = isListedWrongly
  for (let number = 1; number <= snapshot.round; number++) {
    await pause()
    stored.rounds.push(rows.round(number, snapshot))
    isHurt ||= rows.isDamaged(number, snapshot)
  }
  const impossible = await impossibilityIn(stored, pause)
  if (!unlessDamaged(() => partsOf(snapshot))) {
    const { health, mended } = await withoutSnapshot(saves, id, pause)
    return { health: { ...health, impossible }, mended }
  }

  const record = rows.sound(snapshot.round) ? stored : withOpenRoundRebuilt(stored)
  const isWhole = await passes(record, pause)
  const mended = isHurt && isWhole ? record : null
  const found = { damaged: isHurt || !isWhole, checkpoint: null, lostRounds: lostRounds(record.rounds) }
  return { health: { ...found, repair: mended && 'whole', impossible }, mended }
}

async function withoutSnapshot(saves: Saves, id: string, pause: Pause): Promise<Diagnosis> {
  const found = await rebuilt(saves, id, pause)
  const { campaign, finished } = saves.gameList.find(id)
  // A campaign's standings and its later games rest on a result, so none is taken back.
  const isHarmless = found?.isWhole === true || !(campaign && finished)
  const mended = found && isHarmless && (await passes(found.record, pause)) ? found.record : null
  const health: Health = {
    damaged: true,
    checkpoint: mended?.snapshot.round ?? null,
    repair: mended && (found?.isWhole ? 'whole' : 'earlier'),
    lostRounds: lostRounds(mended?.rounds ?? []),
    impossible: null,
  }
  return { health, mended }
}

async function passes(record: GameRecord, pause: Pause): Promise<boolean> {
  try {
    await verifyInTurns(record, pause)
    return true
  } catch (error) {
    if (error instanceof Damaged) return false
    throw error
  }
}
