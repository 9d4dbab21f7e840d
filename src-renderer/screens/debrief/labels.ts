interface Point {
  x: number
  y: number
}

interface Box extends Point {
  width: number
}

/** The styles that hold a label in its place, and the line to its dot if it stands a row or more away. */
interface Label {
  words: { top: string; left?: string; right?: string }
  stem: { left: string; top: string; height: string } | null
}

/**
 * Puts each label at a corner of its dot: the one that stays on the plot, clear of the other labels, and
 * furthest from the line. All figures are in pixels.
 */
export function placeLabels(
  dots: readonly Box[],
  line: readonly Point[],
  plot: { width: number; height: number; line: number },
): Label[] {
  const gap = plot.line / 2
  const placed: Box[] = []
  const covers = (box: Box, { x, y }: Point) =>
    x > box.x - gap && x < box.x + box.width + gap && y > box.y - gap / 2 && y < box.y + plot.line + gap / 2
  const meets = (one: Box, other: Box) =>
    one.x < other.x + other.width && other.x < one.x + one.width && Math.abs(one.y - other.y) < plot.line - 1
  const isOff = ({ x, y, width }: Box) =>
    x < 0 || x + width > plot.width || y < -plot.line || y + plot.line > plot.height
  const fault = (box: Box) =>
    1000 * Number(isOff(box)) +
    500 * placed.filter((other) => meets(box, other)).length +
    100 * dots.filter((dot) => covers(box, dot)).length +
    line.filter((point) => covers(box, point)).length

  // Nearest first, above and then below. Dots that crowd the top or the bottom need the further rows.
  const rises = [0, 1, 2, 3].flatMap((rows) => [-(rows + 1) * plot.line - gap, rows * plot.line + gap])

  return dots.map((dot) => {
    const corners = rises.flatMap((rise) =>
      [gap, -gap - dot.width].map((run) => ({ x: dot.x + run, y: dot.y + rise, width: dot.width })),
    )
    const cost = (box: Box) => fault(box) + (3 * Math.abs(box.y + gap - dot.y)) / plot.line
    const box = corners.reduce((least, corner) => (cost(corner) < cost(least) ? corner : least))
    placed.push(box)
    const side = box.x > dot.x ? { left: `${box.x}px` } : { right: `${plot.width - box.x - box.width}px` }
    const middle = box.y + gap
    const height = Math.abs(middle - dot.y)
    const stem = { left: `${dot.x}px`, top: `${Math.min(middle, dot.y)}px`, height: `${height}px` }
    return { words: { top: `${box.y}px`, ...side }, stem: height > plot.line + gap ? stem : null }
  })
}
