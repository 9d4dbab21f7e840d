import type { Viewer } from '../../engine/game.ts'
import type { Snapshot } from '../../saves/records.ts'

/** Keeps a value for each snapshot and viewer, so that it is worked out once, however many pages and requests need it. */
export function cached<Value>(): (snapshot: Snapshot, viewer: Viewer, workOut: () => Value) => Value {
  const kept = new WeakMap<Snapshot, Map<Viewer, Value>>()
  return (snapshot, viewer, workOut) => {
    const values = kept.get(snapshot) ?? new Map<Viewer, Value>()
    kept.set(snapshot, values)
    if (!values.has(viewer)) values.set(viewer, workOut())
    return values.get(viewer) as Value
  }
}
