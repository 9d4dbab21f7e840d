import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf } from '../engine/errors.ts'
import type { Connection } from './connection.ts'
import { copyAndCheck } from './copy-thread.ts'
import { outdated } from './retention.ts'
import { checksum } from './sql-functions.ts'

export interface Backup {
  /** Its file's name. */
  id: string
  file: string
  /** By the clock of the day, so it is shown, but orders nothing. */
  takenAt: number
  /** Counts the folder's backups. Those of the first release have 0. */
  serial: number
  /** Tells what had been played by then. */
  stamp: string | null
  /** Why it is never rolled out, if it is not. */
  keptFor: 'upgrade' | 'loss' | null
}

const backupName = /^(worldstage|before-upgrade-from-\d+)-(\d+)(?:-n(\d+))?(?:-(\w+))?\.db$/

const folderIn = (dataDir: string) => join(dataDir, 'backups')
const pinOf = (file: string) => `${file}.keep`

/** Newest first. */
export function listBackups(dataDir: string): Backup[] {
  const folder = folderIn(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((id): Backup[] => {
      const [, kind, time, serial = 0, stamp = null] = backupName.exec(id) ?? []
      if (!kind) return []
      const file = join(folder, id)
      const pinned = existsSync(pinOf(file)) ? 'loss' : null
      const keptFor = kind === 'worldstage' ? pinned : 'upgrade'
      return [{ id, file, takenAt: Number(time), serial: Number(serial), stamp, keptFor }]
    })
    .sort((one, other) => other.serial - one.serial || other.takenAt - one.takenAt)
}

/** The last backup from before a loss may be the only copy of its games, so later ones must not push it out. */
export function pin({ file }: Backup): void {
  writeFileSync(pinOf(file), '')
}

export function unpin({ file }: Backup): void {
  rmSync(pinOf(file), { force: true })
}

/** Whether anything has been played, added or erased since the newest backup. */
export function isBackupDue(db: Connection, dataDir: string): boolean {
  const stamp = stampOf(db)
  return stamp !== null && stamp !== listBackups(dataDir)[0]?.stamp
}

/** Copies the database while play goes on. Only a whole, sound copy pushes out an older one. */
export async function takeBackup(db: Connection, dataDir: string, now = Date.now()): Promise<void> {
  db.checkInPlace()
  const stamp = stampOf(db) ?? 'empty'
  const partial = newPartial(dataDir)
  try {
    await clearAbandoned(folderIn(dataDir))
    await copyAndCheck(join(dataDir, 'worldstage.db'), partial)
    const copy = await open(partial, 'r+')
    await copy.sync().finally(() => copy.close())
    await rename(partial, join(folderIn(dataDir), `worldstage-${now}-n${nextSerial(dataDir)}-${stamp}.db`))
  } finally {
    await rm(partial, { force: true })
  }
  const rolling = listBackups(dataDir).filter(({ keptFor }) => !keptFor)
  for (const { file } of outdated(rolling)) await rm(file, { force: true })
}

export function backUpBeforeUpgrade(db: Connection, dataDir: string, version: number): void {
  const partial = newPartial(dataDir)
  const name = `before-upgrade-from-${version}-${Date.now()}-n${nextSerial(dataDir)}.db`
  try {
    db.sqlite.prepare('VACUUM INTO ?').run(partial)
    renameSync(partial, join(folderIn(dataDir), name))
  } finally {
    rmSync(partial, { force: true })
  }
}

/** Null while nothing is stored. */
function stampOf(db: Connection): string | null {
  const latest = ['slots', 'campaigns'].flatMap((table) =>
    db.rows(`SELECT id, played, (SELECT count(*) FROM ${table}) FROM ${table} ORDER BY played DESC LIMIT 1`),
  )
  latest.push(...db.rows('SELECT count(*), sum(length(data)) FROM career HAVING count(*) > 0'))
  return latest.length > 0 ? checksum(latest).toString(16) : null
}

function nextSerial(dataDir: string): number {
  return (listBackups(dataDir)[0]?.serial ?? 0) + 1
}

function newPartial(dataDir: string): string {
  mkdirSync(folderIn(dataDir), { recursive: true })
  return join(folderIn(dataDir), `partial-${process.pid}-${randomBytes(4).toString('hex')}.db`)
}

/** A process that is killed while it copies leaves its part behind. A living one's is work in hand. */
async function clearAbandoned(folder: string): Promise<void> {
  for (const name of readdirSync(folder)) {
    const pid = /^partial-(\d+)/.exec(name)?.[1]
    if (pid && !isRunning(Number(pid))) await rm(join(folder, name), { force: true })
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}
