import { Option } from 'commander'
import { Mistake } from '../engine/mistake.ts'
import type { GameModule } from '../engine/module.ts'
import { largestPackFile, type PackFault, type Packs } from '../engine/packs.ts'
import { readBytes } from './files.ts'

export function packOption(): Option {
  return new Option('--pack <file>', 'your own company cards, as CSV')
}

export function packsOf({ info, packs }: GameModule): Packs {
  if (!packs) throw new Mistake(`${info.name} takes no card pack.`)
  return packs
}

/** The part of a set-up that `--pack` gives. */
export async function packFrom(module: GameModule, file: string | undefined): Promise<{ pack?: unknown }> {
  if (file === undefined) return {}
  // One byte past the limit is enough to have the file refused.
  const reading = packsOf(module).read(await readBytes(file, largestPackFile + 1))
  if (reading.faults) throw new Mistake(`${file} cannot be used. ${reading.faults.map(faultText).join(' ')}`)
  return { pack: reading.pack }
}

function faultText({ row, column, text }: PackFault): string {
  if (row === null) return text
  return `Row ${row}${column ? `, column ${column}` : ''}: ${text}`
}
