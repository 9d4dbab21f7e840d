import * as fc from 'fast-check'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { restorePlacement, savePlacement } from '../../src-main/desktop/placement.ts'
import { scratchFolder } from '../support/scratch.ts'

const area = (x, y, width, height) => ({ x, y, width, height })
const main = area(0, 0, 1920, 1080)
const left = area(-1280, 0, 1280, 720)

function restored(bounds, screens, dataDir = scratchFolder()) {
  savePlacement(dataDir, { bounds, maximised: false })
  return restorePlacement(dataDir, screens).bounds
}

describe("the window's place", () => {
  it.each([
    ['stays on a second screen', area(-1200, 20, 1000, 600), [main, left], area(-1200, 20, 1000, 600)],
    [
      'comes to the middle when its screen is gone',
      area(-1200, 20, 1000, 600),
      [main],
      area(460, 240, 1000, 600),
    ],
    ['is pulled in from an edge', area(1800, -50, 1000, 600), [main], area(920, 0, 1000, 600)],
    ['shrinks to a smaller screen', area(-1280, 0, 2560, 1440), [left], left],
    ['grows to a size that can be used', area(10, 10, 1, 1), [main], area(10, 10, 800, 560)],
  ])('%s', (_name, saved, screens, expected) => {
    expect(restored(saved, screens)).toEqual(expected)
  })

  it.each([null, '{"bounds":', '{"bounds":{"x":"left"}}'])(
    'is the middle of the main screen given %s',
    (text) => {
      const dataDir = scratchFolder()
      if (text) writeFileSync(join(dataDir, 'window.json'), text)
      expect(restorePlacement(dataDir, [main, left])).toEqual({
        bounds: area(240, 90, 1440, 900),
        maximised: false,
      })
    },
  )

  it('is always wholly on one screen', async () => {
    const dataDir = scratchFolder()
    const place = fc.integer({ min: -5000, max: 5000 })
    const size = fc.integer({ min: 1, max: 5000 })
    const anyArea = fc.record({ x: place, y: place, width: size, height: size })
    const holds = (outer, { x, y, width, height }) =>
      x >= outer.x &&
      y >= outer.y &&
      x + width <= outer.x + outer.width &&
      y + height <= outer.y + outer.height
    const property = fc.property(
      anyArea,
      fc.array(anyArea, { minLength: 1, maxLength: 3 }),
      (saved, screens) => {
        const bounds = restored(saved, screens, dataDir)
        expect(screens.some((screen) => holds(screen, bounds))).toBe(true)
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 300 })
  })
})
