/** Moves labels apart along one axis, in their own order, so that they lie `gap` apart between `min` and `max`. */
export function spread(wanted: readonly number[], gap: number, min: number, max: number): number[] {
  const labels = wanted.map((place) => ({ place }))
  const ordered = labels.toSorted((first, second) => first.place - second.place)
  let floor = min
  for (const label of ordered) {
    label.place = Math.max(label.place, floor)
    floor = label.place + gap
  }
  let ceiling = max
  for (const label of ordered.toReversed()) {
    label.place = Math.min(label.place, ceiling)
    ceiling = label.place - gap
  }
  return labels.map(({ place }) => place)
}
