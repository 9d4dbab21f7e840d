import { describe, expect, it } from 'vitest'
import { fitShelf } from '../../../../src-renderer/games/globalization/hand/fitting.ts'
import { placeApart } from '../../../../src-renderer/games/globalization/map/placing.ts'

describe('placing pieces on the map', () => {
  const area = { width: 640, height: 288 }
  const marker = { width: 34, height: 25 }

  it('leaves a piece where it wants to be when there is room', () => {
    const wanted = [
      { ...marker, x: 100, y: 100 },
      { ...marker, x: 134, y: 100 },
    ]
    expect(placeApart(wanted, area)).toEqual(wanted)
  })

  it('keeps 36 markers and 9 plaques apart and inside, even if all want one corner', () => {
    const sizes = [...Array(36).fill(marker), ...Array(9).fill({ width: 99, height: 46 })]
    const edges = placeApart(
      sizes.map((size) => ({ ...size, x: 0, y: 0 })),
      area,
    ).map(({ x, y, width, height }) => ({
      left: x - width / 2,
      right: x + width / 2,
      top: y - height / 2,
      bottom: y + height / 2,
    }))
    const covers = (one, other) =>
      one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom
    expect(edges.filter((one) => edges.some((other) => other !== one && covers(one, other)))).toEqual([])
    expect(
      edges.filter(({ left, right, top, bottom }) => left < 0 || top < 0 || right > 640 || bottom > 288),
    ).toEqual([])
  })
})

describe('fitting the gameList', () => {
  it.each([
    [0, 0, 1, 1],
    [4, 2, 1, 1],
    [6, 4, 4, 1],
    [15, 9, 4, 4],
  ])('lays %i companies and %i cards out in %i and %i rows', (companies, cards, companyRows, handRows) => {
    const fit = fitShelf({ width: 44, height: 12 }, companies, cards)
    expect([fit.companies.rows, fit.hand.rows]).toEqual([companyRows, handRows])
  })

  it.each([21, 30, 44, 60])('fits 15 companies and 9 kinds of card on a gameList %i rems wide', (width) => {
    const { companies, hand } = fitShelf({ width, height: 8.5 }, 15, 9)
    expect(5 * (companies.width + 0.25) + 3 * (hand.width + 0.25)).toBeLessThan(width + 0.01)
  })

  it('uses chips where a card would be too tall', () => {
    expect(fitShelf({ width: 44, height: 8.5 }, 1, 1).hand.rows).toBe(3)
  })
})
