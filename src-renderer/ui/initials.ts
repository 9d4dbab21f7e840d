import { charactersOf } from './letters.ts'

function lettersOf(text: string): string[] {
  return charactersOf(text.toLocaleUpperCase()).filter((letter) => /[\p{L}\p{N}]/u.test(letter))
}

const known = new WeakMap<object, string[]>()

/** A board draws dozens of marks from one list of seats, so their initials are worked out once. */
export function initialsOf(seats: readonly { name: string }[]): string[] {
  const letters = known.get(seats) ?? initials(seats.map(({ name }) => name))
  known.set(seats, letters)
  return letters
}

/** One letter for each name, no two alike: its first if free, else a later one, else a number. */
function initials(names: readonly string[]): string[] {
  const firsts = names.map((name) => lettersOf(name)[0])
  const taken = new Set(firsts)
  return names.map((name, seat) => {
    const first = firsts[seat]
    if (first && firsts.indexOf(first) === seat) return first
    const wordStarts = name.split(/\s+/).flatMap((word) => lettersOf(word).slice(0, 1))
    const spare = [...wordStarts, ...lettersOf(name), ...lettersOf('123456789')]
    const initial = spare.find((letter) => !taken.has(letter)) ?? '?'
    taken.add(initial)
    return initial
  })
}
