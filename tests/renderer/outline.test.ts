import { CircleMinus, icons, Square } from '@lucide/vue'
import { describe, expect, it } from 'vitest'
import { outlineOf } from '../../src-renderer/ui/outline.ts'

describe('the outline of an icon', () => {
  it('joins its shapes, each from its own start', () => {
    const quarters = ['10 10', '-10 10', '-10 -10', '10 -10'].map((end) => `a10 10 0 0 1 ${end}`)
    const [first, second, third, fourth] = quarters
    expect(outlineOf(CircleMinus)).toBe(`M12 2h0${first}v0${second}h0${third}v0${fourth}zM0 0M8 12h8`)
  })

  it('rounds the corners of a box', () => {
    expect(outlineOf(Square)).toBe(
      'M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1 -2 2h-14a2 2 0 0 1 -2 -2v-14a2 2 0 0 1 2 -2z',
    )
  })

  it('is path data for every icon of the package', () => {
    const faulty = Object.entries(icons).filter(
      ([, icon]) => !/^M[\d\s.,achlmqstvz-]+$/i.test(outlineOf(icon)),
    )
    expect(faulty.map(([name]) => name)).toEqual([])
  })
})
