import { dayOf, weekOf } from './calendar.ts'

const recent = 3
/** Seven days and four weeks, and one more of each for a wrong date to take. */
const periods = [
  { periodOf: dayOf, kept: 8 },
  { periodOf: weekOf, kept: 5 },
]

/**
 * Which of the backups, given newest first, are no longer needed. Only days and weeks that have a
 * backup count, so neither a wrong date nor a long absence clears any.
 */
export function outdated<Backup extends { takenAt: number }>(backups: readonly Backup[]): Backup[] {
  const needed = new Set(backups.slice(0, recent))
  for (const { periodOf, kept } of periods) {
    const byPeriod = Map.groupBy(backups, ({ takenAt }) => periodOf(takenAt))
    for (const [newest] of [...byPeriod.values()].slice(0, kept)) if (newest) needed.add(newest)
  }
  return backups.filter((backup) => !needed.has(backup))
}
