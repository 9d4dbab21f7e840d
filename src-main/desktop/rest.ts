import type { WebContents } from 'electron'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { channels } from '../platform/channels.ts'

export const quietMs = 10_000
/**
 * V8 pools the pages that a collection or an ended thread frees, and may keep them for good. A collection over
 * 12 seconds later hands them back to the system, so this is at least that long after the bots' idle threads end.
 */
export const longQuietMs = 35_000
/** Caches take time to refill, so somebody who ponders each move must not lose them at each. */
export const messagesBetweenRests = 200

/**
 * An idle process keeps the caches and garbage of its last busy spell. So the page and the host give them back
 * once a window has fallen quiet. Call the function that this gives at each message to or from the page.
 */
export function restWhenQuiet(contents: WebContents): () => void {
  let messages = 0
  const page = whenQuiet(contents, quietMs, () => {
    messages = 0
    contents.send(channels.rest)
  })
  const host = [quietMs, longQuietMs].map((ms) => whenQuiet(contents, ms, collectGarbage))
  // V8 collects the host's garbage after the launch by itself, but not always after a game.
  page.start()
  return () => {
    const wasBusy = ++messages >= messagesBetweenRests
    for (const wait of [page, ...host]) {
      if (wasBusy) wait.start()
      else wait.putOff()
    }
  }
}

/** Once started, it rests at the first quiet of that length. */
function whenQuiet(contents: WebContents, ms: number, rest: () => void) {
  let timer: NodeJS.Timeout | undefined
  const putOff = () => timer?.refresh()

  function end(): void {
    timer = undefined
    rest()
  }

  // Somebody who is pointing or scrolling would feel the pause.
  contents.on('input-event', putOff)
  contents.on('destroyed', () => clearTimeout(timer))
  return { putOff, start: () => (timer = putOff() ?? setTimeout(end, ms)) }
}

function collectGarbage(): void {
  setFlagsFromString('--expose-gc')
  const gc = runInNewContext('gc') as NodeJS.GCFunction
  // Under other flags than it started with, V8 would refuse Node's compiled code to each new thread.
  setFlagsFromString('--no-expose-gc')
  gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })
}
