import { at } from './lists.ts'

export interface DiceRow {
  /** The highest total that reads this row. The last row also takes anything higher. */
  upTo: number
}

export interface DiceTable<Row extends DiceRow = DiceRow> {
  name: string
  sides: number
  /** Lowest totals first. */
  rows: readonly Row[]
}

/** A total off either end of the table reads the nearest row. */
export function rowIndex({ rows }: DiceTable, total: number): number {
  let index = 0
  while (index < rows.length - 1 && total > at(rows, index).upTo) index++
  return index
}

/** The lowest total that is printed for a row. */
export function rowStart({ rows }: DiceTable, index: number): number {
  return index === 0 ? 1 : at(rows, index - 1).upTo + 1
}

/** For each row, how many of the die's faces read it. */
export function facesByRow({ rows, sides }: DiceTable, modifier: number): number[] {
  let counted = 0
  return rows.map((row, index) => {
    const reach = index === rows.length - 1 ? sides : row.upTo - modifier
    const faces = Math.max(0, Math.min(sides, reach) - counted)
    counted += faces
    return faces
  })
}

/** The mean worth of one roll. */
export function expectation<Row extends DiceRow>(
  table: DiceTable<Row>,
  modifier: number,
  worth: (row: Row) => number,
): number {
  let total = 0
  facesByRow(table, modifier).forEach((faces, index) => {
    if (faces > 0) total += faces * worth(at(table.rows, index))
  })
  return total / table.sides
}

/** The smallest modifier with which every face reads the last row. */
export function certainModifier(table: DiceTable): number {
  return rowStart(table, table.rows.length - 1) - 1
}
