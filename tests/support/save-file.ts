import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeExportFile } from '../../src-main/saves/export-file.ts'
import { seedRecord } from './seed-save.ts'

/** Writes a newly dealt game to a .worldstage file, and returns its path. */
export function saveFile(folder, name = 'From afar') {
  const path = join(folder, `${name}.worldstage`)
  writeFileSync(
    path,
    writeExportFile({ campaign: null, games: [seedRecord({ game: 'global-resolution', name })] }),
  )
  return path
}
