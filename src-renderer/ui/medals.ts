import type { Medal } from '../../src-main/engine/goals.ts'

export const medalNames: Record<Medal, string> = { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' }

const order = Object.keys(medalNames) as Medal[]

/** Each medal from the least, and whether the best one that was won covers it. */
export function medalsUpTo(best: Medal | null | undefined): { medal: Medal; won: boolean }[] {
  return order.map((medal, rank) => ({ medal, won: Boolean(best) && rank <= order.indexOf(best ?? medal) }))
}
