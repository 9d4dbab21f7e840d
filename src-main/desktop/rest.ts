import type { WebContents } from 'electron'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { idleThreadMs } from '../ai/pool.ts'
import { channels } from '../platform/channels.ts'

export const quietMs = 10_000
/**
 * V8 keeps the pages that a collection or an ended thread frees in a pool, and may leave them there for good. Any
 * collection over 12 seconds later hands them back to the system.
 */
export const pooledMs = idleThreadMs + 15_000
/** Caches take time to refill, so somebody who ponders each move must not lose them at each. */
export const messagesBetweenRests = 200

/**
 * An idle process keeps the caches and garbage of its last busy spell. So the page and the host give them back
 * once a window has fallen quiet. Call the function that this gives at each message to or from the page.
 */
export function restWhenQuiet(contents: WebContents): () => void {
  const watches = [
    whenQuiet(contents, quietMs, 0, () => contents.send(channels.rest)),
    // V8 collects after the launch by itself, but not always after a game.
    ...[quietMs, pooledMs].map((ms) => whenQuiet(contents, ms, messagesBetweenRests, collectGarbage)),
  ]
  return () => watches.forEach((noteMessage) => noteMessage())
}

function whenQuiet(contents: WebContents, ms: number, messagesFirst: number, rest: () => void): () => void {
  let timer: NodeJS.Timeout | undefined
  let messagesToGo = messagesFirst

  function begin(): void {
    timer = undefined
    messagesToGo = messagesBetweenRests
    rest()
  }

  // Somebody who is pointing or scrolling would feel the pause.
  contents.on('input-event', () => timer?.refresh())
  contents.on('destroyed', () => clearTimeout(timer))
  return () => {
    if (--messagesToGo <= 0) timer = timer?.refresh() ?? setTimeout(begin, ms)
  }
}

function collectGarbage(): void {
  setFlagsFromString('--expose-gc')
  const gc = runInNewContext('gc') as NodeJS.GCFunction
  // Under other flags than it started with, V8 would refuse Node's compiled code to each new thread.
  setFlagsFromString('--no-expose-gc')
  gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })
}
