import { isDeepStrictEqual } from 'node:util'

/** Equal as they would be stored: JSON has no undefined and no minus zero. */
export function sameData(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)))
}
