import type { Viewer } from '../../../src-main/engine/game.ts'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'

/** More than this many waiting, and the board would be telling old news. */
const longestQueue = 4

export function diceIn({ sentence }: LogEntry) {
  return sentence.filter((piece) => typeof piece !== 'string' && piece.kind === 'die')
}

/** True for what a rival did to the viewer. */
export function doneTo(viewer: Viewer, { actor, touches = [] }: LogEntry): boolean {
  return actor !== viewer && touches.some((seat) => seat === viewer)
}

/** True for what the viewer did, had done to them, or was not asked about. */
export function concerns(viewer: Viewer, entry: LogEntry): boolean {
  return entry.actor === viewer || entry.unasked === true || doneTo(viewer, entry)
}

/** Once the viewer is asked there is time for one line: their own latest roll, or else the latest that concerns them. */
export function lastWord(entries: readonly LogEntry[], viewer: Viewer): LogEntry | undefined {
  const own = entries.filter((entry) => entry.weight === 'notable' && concerns(viewer, entry))
  return own.findLast((entry) => diceIn(entry).length > 0) ?? own.at(-1)
}

/** The notable lines to play, in order. When there are too many, those about rivals alone go first. */
export function worthShowing(entries: readonly LogEntry[], viewer: Viewer): LogEntry[] {
  const queue = entries.filter(({ weight }) => weight === 'notable')
  while (queue.length > longestQueue) {
    const remote = queue.findIndex((entry) => entry.actor !== viewer && !doneTo(viewer, entry))
    queue.splice(Math.max(0, remote), 1)
  }
  return queue
}
