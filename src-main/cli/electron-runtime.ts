import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const packageIn = (root: string) => join(root, 'node_modules', 'electron')

/** Looks for the runtime's file, because asking the electron package would start a download. */
export function installedRuntime(root: string): string | null {
  const pointer = join(packageIn(root), 'path.txt')
  if (!existsSync(pointer)) return null
  const runtime = join(packageIn(root), 'dist', readFileSync(pointer, 'utf8'))
  return existsSync(runtime) ? runtime : null
}

/** Only a checkout has the electron package, and so the means to fetch its runtime. */
export function fetchRuntime(root: string): string | null {
  const installer = join(packageIn(root), 'install.js')
  if (!existsSync(installer)) return null
  console.error('Fetching Electron. This happens once.')
  spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: 600_000 })
  return installedRuntime(root)
}
