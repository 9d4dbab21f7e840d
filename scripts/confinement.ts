import { spawnSync } from 'node:child_process'
import { root } from './launcher/checkout.mjs'

/** The inner `unshare` makes an ordinary user of root, to whom Chromium refuses its sandbox. */
const ownNetwork = [
  'unshare',
  '-Urn',
  'sh',
  '-c',
  'ip link set lo up && exec unshare --map-user=1000 --map-group=1000 "$@"',
  'sh',
]

const succeeds = ([command = '', ...args]: string[]) => spawnSync(command, args).status === 0

/** Runs a script on this Node, with a network of its own where Linux allows one. Tells whether it passed. */
export function runConfined(script: string, ...args: string[]): boolean {
  const prefix = process.platform === 'linux' && succeeds([...ownNetwork, 'true']) ? ownNetwork : []
  const [command = '', ...rest] = [...prefix, process.execPath, script, ...args]
  return spawnSync(command, rest, { cwd: root, stdio: 'inherit' }).status === 0
}

/** Why Chromium's sandbox cannot be had here, or null if it can. */
export function sandboxObstacle(): string | null {
  if (process.platform !== 'linux') return null
  if (!succeeds(['unshare', '-Ur', 'true']))
    return 'this system denies it a user namespace, as AppArmor does on Ubuntu 24.04'
  return process.getuid?.() === 0 ? 'Chromium refuses it to root' : null
}
