import Table from 'cli-table3'

export type TableLayout = Pick<Table.TableConstructorOptions, 'head' | 'colAligns' | 'colWidths' | 'wordWrap'>

/** A table for the terminal: no colour, and no rule between its rows. */
export function table(layout: TableLayout, rows: (string | number)[][]): string {
  const drawn = new Table({ ...layout, style: { head: [], border: [], compact: true } })
  drawn.push(...rows)
  return drawn.toString()
}

/** Names down the left, and figures beside them. */
export function figuresTable(head: string[], rows: string[][]): string {
  return table({ head, colAligns: head.map((_, column) => (column === 0 ? 'left' : 'right')) }, rows)
}

/** What a subcommand found, for programs and for people. */
export interface Output {
  json: unknown
  text: string
}

/** A name must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD')
}
