import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { backUpBeforeUpgrade, listBackups, pin } from './backups.ts'
import { Connection, withConnection } from './connection.ts'
import { isDiskFull, isWriteRefused, plainly } from './failures.ts'
import { Preferences } from './preferences.ts'

/** Left in a new database that replaced a lost one, until the owner has answered it. */
export const recovery = z.object({
  /** The folder with whatever was left of the old one. */
  setAside: z.string(),
  backup: z.object({ file: z.string(), takenAt: z.number() }).nullable(),
  /** It was missing or empty, rather than damaged. */
  missing: z.boolean().default(false),
})
export type Recovery = z.infer<typeof recovery>

export function databaseIn(dataDir: string): string {
  return join(dataDir, 'worldstage.db')
}

/** The data folder's database, or a copy for reading if the disk takes no write. */
export function connectTo(dataDir: string): Connection {
  return plainly(() => {
    try {
      return openOrReplace(dataDir)
    } catch (error) {
      const file = databaseIn(dataDir)
      const isReadable = sizeOf(file) > 0 ? isWriteRefused(error) : isDiskFull(error)
      const copy = isReadable && copyInMemory(file)
      if (!copy) throw error
      copy.standInFor(() => openOrReplace(dataDir))
      return copy
    }
  })
}

/** A damaged database is set aside, never deleted, and a new one takes its place. */
function openOrReplace(dataDir: string): Connection {
  mkdirSync(dataDir, { recursive: true })
  const file = databaseIn(dataDir)
  // Size comes first: SQLite would delete the log of an empty file.
  const found = sizeOf(file) === 0 ? 'empty' : conditionOf(file)
  const backups = listBackups(dataDir)
  if (found === 'sound' || (found === 'empty' && backups.length === 0)) return openUpgraded(dataDir)

  const backup = backups.find((each) => conditionOf(each.file) === 'sound')
  if (backup) pin(backup)
  const setAside = setAsideDatabase(dataDir)
  const db = openUpgraded(dataDir)
  new Preferences(db).set('recovery', {
    setAside,
    backup: backup ? { file: backup.file, takenAt: backup.takenAt } : null,
    missing: found === 'empty',
  } satisfies Recovery)
  return db
}

function conditionOf(file: string): 'sound' | 'damaged' | 'empty' {
  return withConnection(file, (db) => {
    if (!db.isSound()) return 'damaged'
    return db.version === 0 ? 'empty' : 'sound'
  })
}

function openUpgraded(dataDir: string): Connection {
  const db = new Connection(databaseIn(dataDir))
  try {
    db.upgrade((version) => backUpBeforeUpgrade(db, dataDir, version))
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

function setAsideDatabase(dataDir: string): string {
  const file = databaseIn(dataDir)
  const folder = mkdtempSync(join(dataDir, `damaged-${Date.now()}-`))
  for (const part of [file, `${file}-wal`, `${file}-shm`].filter(existsSync)) {
    renameSync(part, join(folder, basename(part)))
  }
  return folder
}

/** Null if it is damaged. An older version is upgraded here, and the file stays as it is. */
function copyInMemory(file: string): Connection | null {
  const copy = new Connection(sizeOf(file) > 0 ? bytesOf(file) : ':memory:')
  if (!copy.isSound()) return null
  copy.upgrade(() => null)
  return copy
}

function bytesOf(file: string): Buffer {
  const withLog = (db: Connection) => {
    // A lone reader keeps the log's index in memory, and so needs no room on the disk.
    db.sqlite.pragma('locking_mode = EXCLUSIVE')
    return db.sqlite.serialize()
  }
  const bytes = sizeOf(`${file}-wal`) > 0 ? withConnection(file, withLog) : readFileSync(file)
  // These two bytes of the header say that there is a log, which a database in memory cannot have.
  return bytes.fill(1, 18, 20)
}

function sizeOf(file: string): number {
  return existsSync(file) ? statSync(file).size : 0
}
