export interface Spot {
  x: number
  y: number
  /** Of its label. */
  width: number
}

type Box = Spot & { height: number }
export type Side = 'right' | 'left' | 'below' | 'above'

/** In rems, as the map draws them. */
const disc = 2.25
const labelHeight = 2.5
const gap = 0.25

function boxOn(side: Side, { x, y, width }: Spot): Box {
  const across = (disc + width) / 2 + gap
  const down = (disc + labelHeight) / 2 + gap
  const [dx, dy] = { right: [across, 0], left: [-across, 0], below: [0, down], above: [0, -down] }[side]
  return { x: x + (dx ?? 0), y: y + (dy ?? 0), width, height: labelHeight }
}

function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x)
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y)
  return (
    Math.max(0, Math.min(across, one.width, other.width)) *
    Math.max(0, Math.min(down, one.height, other.height))
  )
}

/** For each spot, the side on which its label covers least, and stays on a map of this width. All is in rems. */
export function labelSides(spots: readonly Spot[], mapWidth: number): Side[] {
  const choices: Side[] = ['right', 'left', 'below', 'above']
  // A label that touched another's disc would seem to be that one's.
  const discs = spots.map((spot) => ({ ...spot, width: disc + 4 * gap, height: disc + 4 * gap }))
  const sides: (Side | undefined)[] = []
  // The first time round, a label knows only of those before it.
  for (const [index, spot] of [...spots.entries(), ...spots.entries(), ...spots.entries()]) {
    const labels = spots.flatMap((other, place) => {
      const side = sides[place]
      return side && place !== index ? [boxOn(side, other)] : []
    })
    const costs = choices.map((side) => {
      const box = boxOn(side, spot)
      const outside = Math.max(0, Math.abs(box.x - mapWidth / 2) + (box.width - mapWidth) / 2)
      return [...discs.filter((_, place) => place !== index), ...labels].reduce(
        (cost, other) => cost + overlap(box, other),
        2 * outside * labelHeight,
      )
    })
    sides[index] = choices[costs.indexOf(Math.min(...costs))]
  }
  return sides.map((side) => side ?? 'right')
}
