import { longestTitle } from '../messages/inputs.ts'

/** A title with a word added, still within the limit. */
export function titled(name: string, addition: string): string {
  const suffix = ` (${addition})`
  return (
    Array.from(name)
      .slice(0, longestTitle - suffix.length)
      .join('') + suffix
  )
}
