import { shuffle, type Chance } from './chance.ts'
import { at, range } from './lists.ts'

const GRAIN = 2 ** 20

/**
 * Luck for a set of samples of one event. Over the set, its first roll covers the die evenly, and so do
 * its second and the rest, each in an order of its own. A mean then settles in far fewer samples.
 */
export function stratifiedChances(samples: number, source: Chance): Chance[] {
  const rolls: number[][] = []
  const spread = () =>
    shuffle(range(samples), source).map((band) => (band + source.below(GRAIN) / GRAIN) / samples)
  return range(samples).map((sample) => {
    let used = 0
    const below = (count: number) => Math.floor(count * at((rolls[used++] ??= spread()), sample))
    return { below, die: (sides) => below(sides) + 1 }
  })
}
