import { spawnSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Mistake } from '../engine/mistake.ts'

const programs: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}
const program = programs[process.platform] ?? 'electron'

const packageIn = (root: string) => join(root, 'node_modules', 'electron')

/** Electron's program, in the folder that WORLDSTAGE_ELECTRON names or else in a checkout. Never downloads. */
export function findRuntime(root: string): string | null {
  const chosen = process.env.WORLDSTAGE_ELECTRON
  return chosen ? runtimeIn(resolve(chosen)) : installedRuntime(root)
}

function runtimeIn(folder: string): string {
  const refusal = (why: string) => new Mistake(`WORLDSTAGE_ELECTRON names ${folder}, ${why}`)
  if (!existsSync(folder)) throw refusal('which does not exist.')
  if (!statSync(folder).isDirectory())
    throw refusal(`which is a file. Name the folder that holds ${program}.`)
  const runtime = join(folder, program)
  if (statSync(runtime, { throwIfNoEntry: false })?.isFile()) return runtime
  throw refusal(`which holds no ${program}. Name a folder such as node_modules/electron/dist.`)
}

/** Looks for the files, because asking the electron package would start a download. It writes path.txt last. */
function installedRuntime(root: string): string | null {
  const runtime = join(packageIn(root), 'dist', program)
  return existsSync(join(packageIn(root), 'path.txt')) && existsSync(runtime) ? runtime : null
}

/** Only a checkout has the electron package, and so the means to fetch its runtime. */
export function fetchRuntime(root: string): string | null {
  const script = join(root, 'scripts', 'fetch-electron.ts')
  if (!existsSync(script)) return null
  spawnSync(process.execPath, [script, packageIn(root)], { stdio: ['ignore', 'ignore', 'inherit'] })
  return installedRuntime(root)
}
