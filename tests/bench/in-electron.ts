import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runConfined } from '../../scripts/confinement.ts'
import { windowObstacle } from '../electron/runtime.ts'
import { inScratchFolder } from './measure.ts'

/** The rows that a script beside this one measures, in a network of its own. */
export function inElectron(script: string) {
  const obstacle = windowObstacle()
  if (obstacle) return [{ 'not run': obstacle }]
  return inScratchFolder((folder) => {
    const rows = join(folder, 'rows.json')
    if (!runConfined(join(import.meta.dirname, script), folder, rows))
      throw new Error('The measurements in Electron failed.')
    return JSON.parse(readFileSync(rows, 'utf8'))
  })
}
