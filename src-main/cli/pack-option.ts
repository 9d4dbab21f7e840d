import { Option } from 'commander'
import { packFiles } from '../api/files.ts'
import { Mistake } from '../engine/mistake.ts'
import type { GameModule } from '../engine/module.ts'
import { packsOf, type PackFault } from '../engine/packs.ts'
import { readText } from './files.ts'

export function packOption(): Option {
  return new Option('--pack <file>', 'your own company cards, as CSV')
}

/** The part of a set-up that `--pack` gives. */
export async function packFrom(module: GameModule, file: string | undefined): Promise<{ pack?: unknown }> {
  if (file === undefined) return {}
  const reading = packsOf(module).read(await readText(file, packFiles))
  if (reading.faults) throw new Mistake(`${file} cannot be used. ${reading.faults.map(faultText).join(' ')}`)
  return { pack: reading.pack }
}

function faultText({ row, column, text }: PackFault): string {
  if (row === null) return text
  return `Row ${row}${column ? `, column ${column}` : ''}: ${text}`
}
