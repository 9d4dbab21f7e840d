import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../engine/report.ts'

/** Past this size the log is set aside, in place of the one before it. */
const longestLog = 1_000_000

export const logPath = (dataDir: string) => join(dataDir, 'worldstage.log')

/** Each line is written at once, so the last one before a crash is there to read. */
export function logFile(dataDir: string): Report {
  const path = logPath(dataDir)
  return (message) => {
    try {
      mkdirSync(dataDir, { recursive: true })
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
      if (size > longestLog) renameSync(path, join(dataDir, 'worldstage.old.log'))
      // Further lines are indented, so that no text can pass for an entry of its own.
      appendFileSync(path, `${new Date().toISOString()} ${message.replace(/\r\n?|\n/g, '\n  ')}\n`)
    } catch {
      // A full or read-only disk must not stop the game for the sake of its log.
    }
  }
}
