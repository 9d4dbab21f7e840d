import type { TableUpdate } from '../../src-main/host/messages/table.ts'

/** Bots move faster than a board can be drawn, or read. */
const botBeatMs = 100

function awaitsBot({ seats, toAct }: TableUpdate): boolean {
  return toAct !== null && Boolean(seats[toAct]?.bot)
}

/**
 * Passes every update on, in order. Those in the middle of a run of bots' moves go a beat's worth at a time,
 * so that Vue draws them as one. The answer to a person's move, and their next decision, never wait.
 */
export function paced(take: (update: TableUpdate) => void): (update: TableUpdate) => void {
  const waiting: TableUpdate[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let isInRun = false

  function release(): void {
    clearTimeout(timer)
    timer = undefined
    for (const update of waiting.splice(0)) take(update)
  }

  return (update) => {
    waiting.push(update)
    if (isInRun && awaitsBot(update)) timer ??= setTimeout(release, botBeatMs)
    else release()
    isInRun = awaitsBot(update)
  }
}
