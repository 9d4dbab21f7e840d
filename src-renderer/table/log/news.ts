import type { Viewer } from '../../../src-main/engine/game.ts'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'

/** More than this many waiting, and the board would be telling old news. */
const longestQueue = 4

/** True for what a rival did to the viewer. */
export function doneTo(viewer: Viewer, { actor, touches = [] }: LogEntry): boolean {
  return actor !== viewer && touches.some((seat) => seat === viewer)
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
