import { Mistake } from '../../engine/mistake.ts'
import { mapInTurns, within, type Pause } from '../../engine/pause.ts'
import { BackupFile } from '../../saves/backup-file.ts'
import { listBackups } from '../../saves/backups.ts'
import type { CareerEntry } from '../../saves/career-entry.ts'
import type { Aliases } from '../../saves/career-names.ts'
import { entryIn, type CareerRow } from '../../saves/career.ts'
import type { Saves } from '../../saves/saves.ts'
import { Cancelled } from './tasks.ts'

const rowsToATurn = 50

/** Like `map`, with a pause after every few items. */
export async function mapInBatches<Item, Value>(
  items: readonly Item[],
  pause: Pause,
  work: (item: Item) => Value,
): Promise<Value[]> {
  const starts = items.flatMap((_, index) => (index % rowsToATurn === 0 ? index : []))
  return (
    await mapInTurns(starts, pause, (start) => items.slice(start, start + rowsToATurn).map(work))
  ).flat()
}

/** Enters the games that were finished before there was a career, or came back from a backup. */
export async function catchUp({ career, slots }: Saves, pause: Pause): Promise<void> {
  await mapInTurns(career.unentered(), pause, (id) => slots.enterStored(id))
}

/** On a disk that takes no write, what has been entered can still be shown and exported. */
export async function catchUpIfWritable(saves: Saves, pause: Pause): Promise<void> {
  try {
    await catchUp(saves, pause)
  } catch (error) {
    if (!(error instanceof Mistake) || error instanceof Cancelled) throw error
  }
}

/** All of them or none, the latest first. Gives how many were new. */
export async function takeIn(
  { db, career, careerNames }: Saves,
  entries: readonly CareerEntry[],
  names: Aliases,
  pause: Pause,
): Promise<number> {
  const distinct = [...new Map(entries.map((entry) => [entry.id, entry])).values()]
  const rows = (await mapInBatches(distinct, pause, (entry) => career.rowFor(entry) ?? [])).flat()
  db.emptyLog()
  await pause(1)
  db.write(() => {
    career.addEarlier(rows)
    careerNames.adopt(names)
  })
  return rows.filter(({ isNew }) => isNew).length
}

async function soundEntries(rows: readonly CareerRow[], pause: Pause): Promise<CareerEntry[]> {
  return (await mapInBatches(rows, pause, (row) => entryIn(row) ?? [])).flat()
}

export async function restoreCareer(saves: Saves, backup: BackupFile, pause: Pause): Promise<number> {
  const entries = await soundEntries(backup.careerRows(), within(pause, 0, 0.5))
  return takeIn(saves, entries, backup.careerNames(), within(pause, 0.5, 1))
}

export async function damagedEntries({ career }: Saves, pause: Pause): Promise<string[]> {
  return (await mapInBatches(career.rows(), pause, (row) => (entryIn(row) ? [] : row.id))).flat()
}

/** Each comes from the newest backup that has it, or else from its save. Gives how many had neither. */
export async function mendCareer(saves: Saves, pause: Pause): Promise<{ lost: number }> {
  const { career, slots, dataDir } = saves
  const damaged = await damagedEntries(saves, pause)
  if (damaged.length === 0) throw new Mistake('The career is not damaged.')
  let lost = 0
  for (const id of damaged) {
    for (const backup of listBackups(dataDir)) {
      if (career.find(id)) break
      await pause()
      const entry = entryInBackup(() => new BackupFile(backup), id)
      if (entry) career.add(entry, 0)
    }
    await pause()
    for (const save of career.find(id) ? [] : career.savesOf(id)) slots.enterStored(save.id)
    if (career.find(id)) continue
    career.setAside(id)
    lost++
  }
  return { lost }
}

function entryInBackup(open: () => BackupFile, id: string): CareerEntry | null {
  let file: BackupFile | undefined
  try {
    file = open()
    const row = file.careerRows().find((each) => each.id === id)
    return row ? entryIn(row) : null
  } catch (error) {
    if (error instanceof Mistake) return null
    throw error
  } finally {
    file?.close()
  }
}
