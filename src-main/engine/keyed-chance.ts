import { SeededChance, type Chance, type ChanceState, type Purpose } from './chance.ts'

/** How often each purpose has been rolled for. */
export type Uses = Readonly<Record<string, number>>

/**
 * Luck that depends on what it is for, and not on how much was used before it. Two games from one
 * seed then get the same dice wherever they roll for the same thing, however their players differ.
 */
export class KeyedChance implements Chance {
  readonly #seed
  /** For the deal, which comes before any choice. */
  readonly #stream
  readonly #uses

  /** The stream and the uses are those of a game that is under way. */
  constructor(seed: string, stream?: ChanceState, uses: Uses = {}) {
    this.#seed = seed
    this.#stream = stream ? new SeededChance(stream) : SeededChance.from(seed)
    this.#uses = new Map(Object.entries(uses))
  }

  get uses(): Uses {
    return Object.fromEntries(this.#uses)
  }

  save(): ChanceState {
    return this.#stream.save()
  }

  die(sides: number): number {
    return this.#stream.die(sides)
  }

  below(count: number): number {
    return this.#stream.below(count)
  }

  keyedTo(...purpose: Purpose): Chance {
    const key = purpose.join('/')
    const use = this.#uses.get(key) ?? 0
    this.#uses.set(key, use + 1)
    return SeededChance.from(`${this.#seed}/${key}/${use}`)
  }
}
