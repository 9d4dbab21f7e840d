export interface Size {
  width: number
  height: number
}

/** `x` and `y` are its centre. */
export interface Box extends Size {
  x: number
  y: number
}

const STEP = 3
const DIRECTIONS = 24

/** Puts each box in turn on the free spot nearest to where it wants to be, inside the area. */
export function placeApart(wanted: readonly Box[], area: Size): Box[] {
  const placed: Box[] = []
  for (const box of wanted) placed.push(nearestFree(box, placed, area))
  return placed
}

function nearestFree(box: Box, taken: readonly Box[], area: Size): Box {
  const reach = Math.hypot(area.width, area.height)
  for (let radius = 0; radius < reach; radius += STEP) {
    for (let turn = 0; turn < (radius === 0 ? 1 : DIRECTIONS); turn++) {
      const angle = (2 * Math.PI * turn) / DIRECTIONS
      const spot = inside(
        { ...box, x: box.x + radius * Math.cos(angle), y: box.y + radius * Math.sin(angle) },
        area,
      )
      if (!taken.some((other) => overlap(spot, other))) return spot
    }
  }
  return inside(box, area)
}

function inside(box: Box, area: Size): Box {
  const clamp = (centre: number, size: number, room: number) =>
    Math.min(Math.max(centre, size / 2), room - size / 2)
  return { ...box, x: clamp(box.x, box.width, area.width), y: clamp(box.y, box.height, area.height) }
}

function overlap(first: Box, second: Box): boolean {
  return (
    Math.abs(first.x - second.x) < (first.width + second.width) / 2 &&
    Math.abs(first.y - second.y) < (first.height + second.height) / 2
  )
}
