/** The item at an index that the rules know to be filled, such as a seat or a card id. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`)
  return item
}

export function range(count: number, from = 0): number[] {
  const numbers = []
  for (let offset = 0; offset < count; offset++) numbers.push(from + offset)
  return numbers
}

export function sum(numbers: readonly number[]): number {
  let total = 0
  for (const number of numbers) total += number
  return total
}

/** Takes one copy of an item out of a list that holds it. */
export function remove<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item)
  if (index < 0) throw new RangeError(`The list does not hold ${String(item)}.`)
  // Unlike `splice`, this makes no list of what was taken out.
  for (let place = index + 1; place < items.length; place++) items[place - 1] = items[place] as Item
  items.pop()
}

/** The first of the items that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let winner = at(items, 0)
  let highest = -Infinity
  for (const item of items) {
    const value = score(item)
    if (value > highest) {
      winner = item
      highest = value
    }
  }
  return winner
}
