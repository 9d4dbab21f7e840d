import { z } from 'zod'
import { name } from './fields.ts'
import type { Preferences } from './preferences.ts'

/** Games played under the first name count for the person with the second. */
export const aliases = z.array(z.tuple([name, name])).max(1000)
export type Aliases = z.infer<typeof aliases>

export const aliasesKey = 'career/names'

/** Capitals do not make another person. */
export function personKey(name: string): string {
  return name.normalize('NFC').toLowerCase()
}

export function isSamePerson(one: string, other: string): boolean {
  return personKey(one) === personKey(other)
}

/** Who has played under which names. An entry keeps the names that it was played under, so all of this can be undone. */
export class CareerNames {
  readonly #preferences: Preferences

  constructor(preferences: Preferences) {
    this.#preferences = preferences
  }

  get all(): Aliases {
    return this.#preferences.get(aliasesKey, aliases) ?? []
  }

  /** Gives what the person behind each name is called now. */
  resolver(): (name: string) => string {
    const now = new Map(this.all.map(([former, name]) => [personKey(former), name]))
    return (name) => now.get(personKey(name)) ?? name
  }

  /** If someone else has or had the new name, the two become one. */
  rename(from: string, to: string): void {
    const resolve = this.resolver()
    const person = resolve(from)
    const name = isSamePerson(resolve(to), person) ? to : resolve(to)
    const others = this.all
      .filter(([former]) => !isSamePerson(former, person) && !isSamePerson(former, name))
      .map(([former, now]): Aliases[number] => [former, isSamePerson(now, person) ? name : now])
    this.#store([...others, [person, name]])
  }

  separate(former: string): void {
    this.#store(this.all.filter(([name]) => !isSamePerson(name, former)))
  }

  /** Takes in those from a backup or a file, but for any name that has been given to someone here. */
  adopt(theirs: Aliases): void {
    const taken = new Set(this.all.flat().map(personKey))
    const resolve = this.resolver()
    const fresh = theirs.filter(([former]) => !taken.has(personKey(former)))
    if (fresh.length > 0)
      this.#store([...this.all, ...fresh.map(([former, now]): Aliases[number] => [former, resolve(now)])])
  }

  #store(all: Aliases): void {
    this.#preferences.set(aliasesKey, all.slice(-1000))
  }
}
