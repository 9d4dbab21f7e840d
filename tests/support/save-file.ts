import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeParcel } from '../../src-main/saves/parcel.ts'
import { seedRecord } from './seed-save.ts'

/** Writes a newly dealt game to a .worldstage file, and returns its path. */
export function saveFile(folder, name = 'From afar') {
  const path = join(folder, `${name}.worldstage`)
  writeFileSync(
    path,
    writeParcel({ campaign: null, games: [seedRecord({ game: 'global-resolution', name })] }),
  )
  return path
}
