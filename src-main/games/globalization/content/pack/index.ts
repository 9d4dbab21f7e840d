import type { Packs } from '../../../../engine/packs.ts'
import { readPack } from './read.ts'
import { packSchema, STANDARD_PACK, type Pack } from './schema.ts'
import { writeSheet } from './sheet.ts'

export const packs: Packs<Pack> = {
  schema: packSchema,
  read: readPack,
  write: (pack = STANDARD_PACK) => writeSheet(pack),
}
