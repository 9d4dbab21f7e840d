import type { Snapshot } from '../saves/records.ts'

/** Keeps one value for each snapshot, so that what every page at a table is sent is worked out once. */
export function remembered<Value>(): (snapshot: Snapshot, workOut: () => Value) => Value {
  const values = new WeakMap<Snapshot, Value>()
  return (snapshot, workOut) => {
    const value = values.get(snapshot) ?? workOut()
    values.set(snapshot, value)
    return value
  }
}
