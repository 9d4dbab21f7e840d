import type { WebContents } from 'electron'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { channels } from '../platform/channels.ts'

export const pageQuietMs = 10_000
/** By then the bots' idle threads have ended, and what they held can go too. */
export const hostQuietMs = 35_000
/** Caches take time to refill, so somebody who ponders each move must not lose them at each. */
export const messagesBetweenRests = 200

/**
 * An idle process keeps the caches and garbage of its last busy spell. So the page and the host give them back
 * once a window has fallen quiet. Call the function that this gives at each message to or from the page.
 */
export function restWhenQuiet(contents: WebContents): () => void {
  const watches = [
    whenQuiet(contents, pageQuietMs, 0, () => contents.send(channels.rest)),
    // V8 collects after the launch by itself, but not always after a game.
    whenQuiet(contents, hostQuietMs, messagesBetweenRests, collectGarbage),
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
  const collect = () => gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })
  collect()
  // V8 keeps emptied pages in a pool, which a collection of this flavour hands back to the system as it begins.
  collect()
}
