import type { RouteLocation } from 'vue-router'

/** A whole number from the address, or undefined for anything else. */
export function countIn({ query }: Pick<RouteLocation, 'query'>, key: string): number | undefined {
  const value = query[key]
  return typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : undefined
}
