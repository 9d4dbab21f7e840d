import { expect, it } from 'vitest'
import { placeLabels } from '../../../../src-renderer/screens/debrief/labels.ts'

it('keeps the labels of turning points apart when they crowd the top of the chart', () => {
  const plot = { width: 794, height: 256, line: 19.2 }
  const dots = [
    { x: 220, y: 22, width: 216 },
    { x: 432, y: 29, width: 216 },
    { x: 647, y: 6, width: 216 },
    { x: 794, y: 0, width: 202 },
  ]
  const boxes = placeLabels(dots, dots, plot).map(({ words: { top, left, right } }, index) => {
    const { width } = dots[index]
    return { x: left ? parseFloat(left) : plot.width - parseFloat(right) - width, y: parseFloat(top), width }
  })
  const overlap = (one, other) =>
    one.x < other.x + other.width && other.x < one.x + one.width && Math.abs(one.y - other.y) < 18
  expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual([])
})

it('joins a label to its dot only where it had to stand a row away', () => {
  const plot = { width: 220, height: 200, line: 20 }
  const dots = [0, 1].map((x) => ({ x, y: 200, width: 200 }))
  expect(placeLabels(dots, [], plot).map(({ stem }) => stem)).toEqual([
    null,
    { left: '1px', top: '160px', height: '40px' },
  ])
})
