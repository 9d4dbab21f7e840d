import { expect, it } from 'vitest'
import { layOutPins } from '../../../../src-renderer/games/global-resolution/map/pin-layout.ts'

const map = { x: 0, y: 0, width: 900, height: 400 }
const pin = (more = {}) => ({
  home: { x: 200, y: 200 },
  isExact: false,
  isOwn: false,
  label: { width: 110, height: 20 },
  ...more,
})

it('keeps a crowd apart and off a panel, a real place in place, and every own pin labelled', () => {
  const panel = { x: 0, y: 260, width: 380, height: 140 }
  const pins = [...Array(20).fill(pin()), ...Array(12).fill(pin({ isOwn: true })), pin({ isExact: true })]
  const placed = layOutPins(pins, 28, map, [panel])
  const touch = (one, other) =>
    one !== other && Math.abs(one.x - other.x) < 28 && Math.abs(one.y - other.y) < 28
  expect(placed.filter((one) => placed.some((other) => touch(one, other)))).toEqual([])
  expect(placed.filter(({ x, y }) => x - 14 < 380 && y + 14 > 260)).toEqual([])
  expect(placed.at(-1)).toMatchObject({ x: 200, y: 200 })
  expect(placed.slice(20, 32).every(({ isLabelled }) => isLabelled)).toBe(true)
  expect(placed.slice(0, 20).some(({ isLabelled }) => !isLabelled)).toBe(true)
})
