import envPaths from 'env-paths'
import { resolve } from 'node:path'

/** Where saves, settings and the log are kept. The window and the command line share it. */
export function dataFolder(chosen?: string): string {
  // An empty setting counts as none, or the saves would land wherever the command was typed.
  const folder = [chosen, process.env.WORLDSTAGE_DATA].find(Boolean)
  return folder ? resolve(folder) : envPaths('Worldstage', { suffix: '' }).data
}
