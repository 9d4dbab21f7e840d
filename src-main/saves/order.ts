// A clock can be wrong, so what came last is told by counters that games, campaigns and the career share.

const lists = ['slots', 'campaigns']

const ends = (end: 'min' | 'max', column: string, tables = lists) =>
  `${end}(${tables.map((table) => `(SELECT coalesce(${end}(${column}), 0) FROM ${table})`).join()})`

/** As SQL: a value of `played` that puts a row before all others, and one that puts it after them. */
export const playedLast = `${ends('max', 'played', [...lists, 'career'])} + 1`
export const playedFirst = `${ends('min', 'played', [...lists, 'career'])} - 1`

/** As SQL, with one parameter: the time of a deletion, or null to bring the row back. */
export const setDeleted = `deleted_at = ?, days_deleted = 0, deletion = ${ends('max', 'deletion')} + 1`

export interface Paging {
  offset?: number | undefined
  /** Left out, there is none. */
  limit?: number | undefined
}

export function pageOf<Item>(items: Item[], { offset = 0, limit = Infinity }: Paging): Item[] {
  return items.slice(offset, offset + limit)
}
