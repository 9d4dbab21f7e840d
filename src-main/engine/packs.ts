import type { ZodType } from 'zod'
import { Mistake } from './mistake.ts'
import type { GameModule } from './module.ts'

export interface PackFault {
  /** As a spreadsheet counts rows. Null for a fault of the whole pack. */
  row: number | null
  column: string | null
  /** What was found, and what was expected. */
  text: string
}

export type PackReading<Pack = unknown> = { pack: Pack; faults?: never } | { faults: PackFault[] }

/** A game's cards as a file that people edit. A pack is plain JSON, and is stored with its game. */
export interface Packs<Pack = unknown> {
  /** Accepts exactly the packs that `read` can give. */
  schema: ZodType<Pack>
  /** Takes a file's text, and never throws: a wrong file gets all its faults at once. */
  read(text: string): PackReading<Pack>
  /** The standard pack, unless another is given. */
  write(pack?: Pack): Uint8Array
}

export function packsOf({ info, packs }: GameModule): Packs {
  if (!packs) throw new Mistake(`${info.name} takes no card packs.`)
  return packs
}
