import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Connection } from './connection.ts'

export interface Backup {
  file: string
  takenAt: number
}

const kept = 3
const abandonedAfterMs = 60 * 60 * 1000
const rolling = /^worldstage-(\d+)\.db$/

function backupFolder(dataDir: string): string {
  const folder = join(dataDir, 'backups')
  mkdirSync(folder, { recursive: true })
  return folder
}

/** Newest first. */
export function listBackups(dataDir: string): Backup[] {
  const folder = join(dataDir, 'backups')
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const time = rolling.exec(name)?.[1]
      return time ? [{ file: join(folder, name), takenAt: Number(time) }] : []
    })
    .sort((one, other) => other.takenAt - one.takenAt)
}

export function isSoundFile(file: string): boolean {
  const db = new Connection(file)
  try {
    return db.isSound()
  } finally {
    db.close()
  }
}

/** Copies the database while play goes on. Only a whole, sound copy pushes out an older one. */
export async function takeBackup(db: Connection, dataDir: string, now = Date.now()): Promise<void> {
  const folder = backupFolder(dataDir)
  const partial = join(folder, `partial-${process.pid}.db`)
  clearAbandoned(folder)
  try {
    await db.sqlite.backup(partial)
    if (!isSoundFile(partial)) throw new Error('The copy of the database is damaged.')
    renameSync(partial, join(folder, `worldstage-${now}.db`))
  } finally {
    rmSync(partial, { force: true })
  }
  for (const { file } of listBackups(dataDir).slice(kept)) rmSync(file, { force: true })
}

/** A process that is killed while it copies leaves its part behind. A fresh one may be another's work in hand. */
function clearAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => each.startsWith('partial-'))) {
    const written = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (Date.now() - written > abandonedAfterMs) rmSync(join(folder, name), { force: true })
  }
}

/** This one never rolls out. */
export function backUpBeforeUpgrade(db: Connection, dataDir: string, version: number): void {
  db.run('VACUUM INTO ?', join(backupFolder(dataDir), `before-upgrade-from-${version}-${Date.now()}.db`))
}

/** Parents come before the rows that refer to them. */
const tables = ['campaigns', 'slots', 'snapshots', 'rounds', 'steps', 'preferences']

/** Adds a backup's rows, damaged slots too, and overwrites nothing. Both must be of the same version. */
export function copyInto(db: Connection, backup: Connection): void {
  for (const table of tables) {
    for (const row of backup.sqlite.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw().iterate()) {
      db.run(`INSERT OR IGNORE INTO ${table} VALUES (${row.map(() => '?').join()})`, ...row)
    }
  }
}
