import { describe, expect, it } from 'vitest'
import { pick, SeededChance, shuffle } from '../../src-main/engine/chance.ts'
import { range } from '../../src-main/engine/lists.ts'

const rolls = (chance, count) => range(count).map(() => chance.die(20))

function chiSquared(outcomes, kinds) {
  const counts = [...Map.groupBy(outcomes, String).values()].map(({ length }) => length)
  expect(counts).toHaveLength(kinds)
  const even = outcomes.length / kinds
  return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0)
}

describe('chance', () => {
  it('goes on from a saved state as if it had never stopped', () => {
    const chance = SeededChance.from('saved')
    rolls(chance, 7)
    const resumed = new SeededChance(JSON.parse(JSON.stringify(chance.save())))
    expect(rolls(resumed, 50)).toEqual(rolls(chance, 50))
  })

  // The bounds are the 99.9th percentiles for 19 and 5 degrees of freedom.
  it('rolls a fair first die for seeds that differ by a digit', () => {
    const firsts = range(20_000).map((number) => SeededChance.from(`1/${number}`).die(20))
    expect([Math.min(...firsts), Math.max(...firsts)]).toEqual([1, 20])
    expect(chiSquared(firsts, 20)).toBeLessThan(43.8)
  })

  it('shuffles into every order equally often', () => {
    const chance = SeededChance.from('shuffle')
    const orders = range(6000).map(() => shuffle([1, 2, 3], chance))
    expect(chiSquared(orders, 6)).toBeLessThan(20.5)
  })

  it('refuses to pick from nothing', () => {
    expect(() => pick([], SeededChance.from('empty'))).toThrow('nothing to pick')
  })
})
