import { computed, type ComputedRef } from 'vue'

/** Gives `next`, with each part that equals its part of `previous` swapped for that, so Vue sees no change there. */
export function reusing<Data>(previous: unknown, next: Data): Data {
  if (!hasParts(previous) || !hasParts(next) || Array.isArray(previous) !== Array.isArray(next)) return next
  const keys = Object.keys(next)
  const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>
  let isSame = keys.length === Object.keys(previous).length
  for (const key of keys) {
    merged[key] = reusing(previous[key], next[key])
    isSame &&= merged[key] === previous[key] && key in previous
  }
  return (isSame ? previous : merged) as Data
}

/** A `computed` of plain data, which wakes what depends on it only when that data differs. */
export function steady<Data>(derive: () => Data): ComputedRef<Data> {
  return computed((previous) => reusing(previous, derive()))
}

function hasParts(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null
}
