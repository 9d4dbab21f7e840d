import { describe, expect, it } from 'vitest'
import { reshuffle } from '../../src-main/engine/chance.ts'
import { KeyedChance } from '../../src-main/engine/keyed-chance.ts'
import { range } from '../../src-main/engine/lists.ts'

const rolls = (chance, ...purpose) => range(20).map(() => chance.keyedTo(...purpose).die(20))

describe('keyed luck', () => {
  it('gives a purpose the same dice, whatever else was rolled', () => {
    const busy = new KeyedChance('deal')
    busy.die(6)
    const crime = rolls(busy, 'crime', 0)
    const war = rolls(busy, 'war', 0)
    expect(war).toEqual(rolls(new KeyedChance('deal'), 'war', 0))
    expect(war).not.toEqual(crime)
    expect(war).not.toEqual(rolls(new KeyedChance('another'), 'war', 0))
  })

  it('rolls afresh each time, and fairly', () => {
    const chance = new KeyedChance('deal')
    const faces = range(6000).map(() => chance.keyedTo('war').die(6))
    for (const face of range(6, 1)) {
      expect(Math.abs(faces.filter((rolled) => rolled === face).length - 1000)).toBeLessThan(100)
    }
  })

  it('reshuffles like piles alike, and differently the next time', () => {
    const chance = new KeyedChance('deal')
    const whole = reshuffle(range(30), chance, 'deck')
    const short = reshuffle(range(29).reverse(), new KeyedChance('deal'), 'deck')
    expect(short).toEqual(whole.filter((card) => card !== 29))
    expect(reshuffle(range(30), chance, 'deck')).not.toEqual(whole)
  })
})
