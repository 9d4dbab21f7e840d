import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const workerUrl = new URL('../../src-main/ai/worker.ts', import.meta.url)
export const bin = fileURLToPath(new URL('../../scripts/worldstage.mjs', import.meta.url))

export const socketUrl = (link: string) => link.replace('http:', 'ws:').replace('/?', '/ws?')

/** The first line that a process prints. If it ends with none, the error holds its complaint. */
export function firstLine(child: ChildProcess): Promise<string> {
  let complaint = ''
  child.stderr.on('data', (text) => (complaint += text))
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve)
    child.once('error', reject)
    child.once('close', (status) => reject(new Error(`The host ended with status ${status}: ${complaint}`)))
  })
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM') {
  if (child.exitCode !== null || child.signalCode !== null) return
  child.kill(signal)
  await once(child, 'exit')
}

/** A real `worldstage serve` process. It keeps to loopback, and to the same ports and data folder at each start. */
export class Host {
  readonly dataDir: string
  /** The owner's link, once it has started. */
  link = ''
  #process?: ChildProcess

  constructor(dataDir: string) {
    this.dataDir = dataDir
  }

  /** Gives the owner's link. Does nothing more if the host is running. */
  async start(...flags: string[]) {
    if (this.#process) return this.link
    const port = this.link ? new URL(this.link).port : '0'
    this.#process = spawn(process.execPath, [
      bin,
      'serve',
      '--no-open',
      '--port',
      port,
      '--data',
      this.dataDir,
      '--lan-address',
      '127.0.0.1',
      ...(this.link ? [] : ['--lan-port', '0']),
      ...flags,
    ])
    this.link = await firstLine(this.#process)
    return this.link
  }

  async stop(signal?: NodeJS.Signals) {
    if (this.#process) await stop(this.#process, signal)
    this.#process = undefined
  }

  /** Gives it no chance to tidy up. */
  kill() {
    return this.stop('SIGKILL')
  }

  async restart(...flags: string[]) {
    await this.kill()
    return this.start(...flags)
  }
}
