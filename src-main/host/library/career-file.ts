import { Mistake } from '../../engine/mistake.ts'
import { within, type Pause } from '../../engine/pause.ts'
import { games } from '../../games/index.ts'
import type { CareerEntry } from '../../saves/career-entry.ts'
import { entryIn } from '../../saves/career.ts'
import { exportFileName, readAliases, readEntry, writeCareerFile } from '../../saves/export-file.ts'
import type { Saves } from '../../saves/saves.ts'
import { edited, type ContentTexts } from '../../saves/unseal.ts'
import type { ExportedFile, Imported } from '../messages/library.ts'
import { catchUpIfWritable, mapInBatches, takeIn } from './career-upkeep.ts'

/** Stands for the career wherever the id of a game or a campaign can. */
export const careerId = 'career'

/** Everyone's, less any entry that is damaged. */
export async function exportCareer(saves: Saves, pause: Pause): Promise<ExportedFile> {
  await catchUpIfWritable(saves, within(pause, 0, 0.5))
  const rows = saves.career.rows()
  if (rows.length === 0) throw new Mistake('Nobody has finished a game yet.')
  async function* entries() {
    for (const [index, row] of rows.entries()) {
      await pause(0.5 + index / rows.length / 2)
      const entry = entryIn(row)
      if (entry) yield entry
    }
  }
  return { name: exportFileName('Career'), bytes: await writeCareerFile(saves.careerNames.all, entries()) }
}

export async function importCareer(
  saves: Saves,
  texts: NonNullable<ContentTexts['career']>,
  pause: Pause,
): Promise<Imported> {
  const entries = await mapInBatches(texts.entries, within(pause, 0, 0.3), (text) =>
    possible(readEntry(text)),
  )
  await catchUpIfWritable(saves, () => pause(0.3))
  const added = await takeIn(saves, entries, readAliases(texts.names), within(pause, 0.3, 1))
  return { kind: 'career', id: careerId, name: 'Career', added }
}

function possible(entry: CareerEntry): CareerEntry {
  const { game, seats } = entry
  const info = games.find((module) => module.info.id === game)?.info
  const seated = info?.sides.filter(({ id }) => seats.some(({ side }) => side === id))
  const fits = seated?.length === seats.length && seats.length >= (info?.players.min ?? 0)
  if (!fits || seats.some(({ place }) => place >= seats.length)) throw new Mistake(edited)
  return entry
}
