import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { saveFormat } from '../../src-main/saves/format.ts'
import { seedRecord } from './seed-save.ts'

/** A .worldstage file with the right digest for any content, made apart from the app's own writer. */
export function sealedFile(content) {
  const sha256 = createHash('sha256').update(JSON.stringify(content)).digest('hex')
  return gzipSync(JSON.stringify({ app: 'worldstage', format: saveFormat, sha256, content }))
}

/** Writes a newly dealt game to a .worldstage file, and returns its path. */
export function saveFile(folder, name = 'From afar') {
  const path = join(folder, `${name}.worldstage`)
  writeFileSync(
    path,
    sealedFile({ campaign: null, games: [seedRecord({ game: 'global-resolution', name })] }),
  )
  return path
}
