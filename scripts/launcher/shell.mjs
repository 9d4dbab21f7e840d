import { spawnSync } from 'node:child_process'

/** Standard output is kept for the command's own answer. */
export function say(message) {
  console.error(`worldstage: ${message}`)
}

/** @returns {never} */
export function giveUp(message) {
  say(message)
  process.exit(1)
}

/** Runs a step of setting up, and shows what it printed only if it fails. */
export function succeeds(command, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, { maxBuffer: Infinity, ...options })
  if (status !== 0) process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`)
  return status === 0
}
