import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import type { Readable } from 'node:stream'

export interface Display {
  env: NodeJS.ProcessEnv
  close(): void
}

const isInstalled = (program: string) => !spawnSync(program, ['-help']).error

/** The programs that a virtual display needs, and this computer lacks. */
export function missingForDisplay(): string[] {
  return ['Xvfb', 'openbox', 'xdotool'].filter((program) => !isInstalled(program))
}

/** A screen with a window manager, where keys can be typed without reaching anyone's desktop. */
export async function virtualDisplay(): Promise<Display> {
  // With no socket file, a server in another network namespace cannot be robbed of its number.
  const flags = '-displayfd 1 -nolisten unix -nolisten tcp -noreset -screen 0 1920x1080x24'
  const server = spawn('Xvfb', flags.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] })
  const env = { DISPLAY: `:${await firstWords(server)}`, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' }
  const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  await firstWords(manager)
  return {
    env,
    close() {
      manager.kill()
      server.kill()
    },
  }
}

async function firstWords(child: ChildProcess & { stdout: Readable }): Promise<string> {
  const [words] = (await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])) as unknown[]
  if (!Buffer.isBuffer(words)) throw new Error(`${child.spawnfile} did not start.`)
  return words.toString().trim()
}
