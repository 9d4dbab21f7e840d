import type { Connection } from './connection.ts'

/** The column of each table that names a row's game, campaign, entry or setting. */
const owners = {
  slots: 'id',
  snapshots: 'slot',
  rounds: 'slot',
  steps: 'slot',
  campaigns: 'id',
  career: 'id',
  preferences: 'key',
}

/** Copies rows that are about to be replaced into `kept_aside`, as JSON with any bytes in base64. */
export function keepAside(db: Connection, table: keyof typeof owners, owner: string, only = 'true'): void {
  const sql = `SELECT * FROM ${table} WHERE ${owners[table]} = ? AND ${only}`
  for (const row of db.rows<Record<string, unknown>>(sql, owner)) {
    const content = JSON.stringify({ ...row, data: (row.data as Buffer | undefined)?.toString('base64') })
    db.run('INSERT INTO kept_aside VALUES (?, ?, ?, ?)', owner, table, content, Date.now())
  }
}
