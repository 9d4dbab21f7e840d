export interface Point {
  x: number
  y: number
}

export interface Box extends Point {
  width: number
  height: number
}

export interface WantedPin {
  /** Where it belongs. */
  home: Point
  /** It is a real place, so it has first call on its spot. */
  isExact: boolean
  /** The viewer's own pins move aside to keep their labels. */
  isOwn: boolean
  label: { width: number; height: number }
}

export interface PlacedPin extends Point {
  /** Where its label is, or would open. */
  side: 'left' | 'right'
  isLabelled: boolean
}

/** The room between a pin and its label, as a share of a pin's width. */
export const labelGap = 0.1
const farthestRing = 16

/** No two pins overlap. A label that would lie on a pin, a label or an obstacle gives way. */
export function layOutPins(
  pins: readonly WantedPin[],
  size: number,
  map: Box,
  obstacles: readonly Box[],
): PlacedPin[] {
  const taken = [...obstacles]
  const isFree = (box: Box) => holds(map, box) && !taken.some((other) => overlap(box, other))
  const discAt = ({ x, y }: Point): Box => ({ x: x - size / 2, y: y - size / 2, width: size, height: size })

  function labelAt({ x, y }: Point, { label }: WantedPin, side: PlacedPin['side']): Box {
    const reach = size * (0.5 + labelGap)
    return { ...label, x: side === 'right' ? x + reach : x - reach - label.width, y: y - label.height / 2 }
  }

  function freeSide(spot: Point, pin: WantedPin): PlacedPin['side'] | undefined {
    return (['right', 'left'] as const).find((side) => isFree(labelAt(spot, pin, side)))
  }

  function label(place: PlacedPin, pin: WantedPin): void {
    const side = freeSide(place, pin)
    if (!side) return
    taken.push(labelAt(place, pin, side))
    Object.assign(place, { side, isLabelled: true })
  }

  const placed = pins.map((pin): { pin: WantedPin; place: PlacedPin } => ({
    pin,
    place: { ...pin.home, side: 'right', isLabelled: false },
  }))
  const rank = ({ isExact, isOwn }: WantedPin) => 2 * Number(isExact) + Number(isOwn)
  for (const { pin, place } of placed.toSorted((first, second) => rank(second.pin) - rank(first.pin))) {
    const fits = (spot: Point) => isFree(discAt(spot))
    const labelled = pin.isOwn
      ? nearest(pin.home, size, (spot) => fits(spot) && !!freeSide(spot, pin))
      : undefined
    const spot = labelled ?? nearest(pin.home, size, fits) ?? pin.home
    Object.assign(place, spot, { side: spot.x < map.x + map.width / 2 ? 'right' : 'left' })
    taken.push(discAt(spot))
    if (pin.isOwn) label(place, pin)
  }
  for (const { pin, place } of placed) if (!pin.isOwn) label(place, pin)
  return placed.map(({ place }) => place)
}

/** Searches outwards in rings, each from the bottom round. */
function nearest(home: Point, size: number, fits: (spot: Point) => boolean): Point | undefined {
  for (let ring = 0; ring <= farthestRing; ring++) {
    const stops = Math.max(1, 4 * ring)
    const radius = 0.55 * size * ring
    for (let stop = 0; stop < stops; stop++) {
      const angle = (2 * Math.PI * stop) / stops
      const spot = {
        x: Math.round(home.x + radius * Math.sin(angle)),
        y: Math.round(home.y + radius * Math.cos(angle)),
      }
      if (fits(spot)) return spot
    }
  }
  return undefined
}

function holds(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  )
}

function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  )
}
