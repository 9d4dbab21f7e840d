const dayMs = 24 * 60 * 60 * 1000

/** Counts local days from 1970. */
export function dayOf(time: number): number {
  const date = new Date(time)
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / dayMs
}

/** Counts weeks that start on a Monday. 1970 began on a Thursday. */
export function weekOf(time: number): number {
  return Math.floor((dayOf(time) + 3) / 7)
}
