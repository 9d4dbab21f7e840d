/**
 * Long work awaits this between its short pieces, and never inside a transaction. It lets other
 * requests in, notes how much is done (0 to 1), and throws if the work has been cancelled.
 */
export type Pause = (done?: number) => Promise<void>

/** The pause for one stretch of a longer piece of work: its own 0 to 1 is `from` to `to` of the whole. */
export function within(pause: Pause, from: number, to: number): Pause {
  return (done = 0) => pause(from + done * (to - from))
}

/** Like `map`, with a pause before each item. */
export async function mapInTurns<Item, Value>(
  items: readonly Item[],
  pause: Pause,
  work: (item: Item, index: number) => Value,
): Promise<Value[]> {
  const values: Value[] = []
  for (const [index, item] of items.entries()) {
    await pause(index / items.length)
    values.push(work(item, index))
  }
  return values
}
