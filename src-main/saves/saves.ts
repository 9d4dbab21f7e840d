import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import type { Upgrades } from '../engine/upgrades.ts'
import { backUpBeforeUpgrade, isSoundFile, listBackups } from './backups.ts'
import { Campaigns } from './campaigns.ts'
import { Connection } from './connection.ts'
import { plainly } from './failures.ts'
import { Guests } from './guests.ts'
import { History } from './history.ts'
import { Preferences } from './preferences.ts'
import { GameList } from './game-list.ts'
import { Slots } from './slots.ts'
import { Upgrader } from './upgrades.ts'

export interface Saves {
  dataDir: string
  db: Connection
  upgrader: Upgrader
  slots: Slots
  history: History
  gameList: GameList
  campaigns: Campaigns
  preferences: Preferences
  guests: Guests
}

/** Left in a new database that replaced a damaged one, until the owner has answered it. */
export const recovery = z.object({
  setAside: z.string(),
  backup: z.object({ file: z.string(), takenAt: z.number() }).nullable(),
})
export type Recovery = z.infer<typeof recovery>

export function databaseIn(dataDir: string): string {
  return join(dataDir, 'worldstage.db')
}

/** Opens the data folder's database. A damaged one is set aside, never deleted, and a new one takes its place. */
export function openSaves(dataDir: string, upgradesOf: (game: string) => Upgrades): Saves {
  const upgrader = new Upgrader(upgradesOf)
  return plainly(() => {
    mkdirSync(dataDir, { recursive: true })
    const file = databaseIn(dataDir)
    if (isSoundFile(file)) return openDatabase(dataDir, file, upgrader)

    const setAside = setAsideDamaged(dataDir, file)
    const saves = openDatabase(dataDir, file, upgrader)
    const backup = listBackups(dataDir).find((each) => isSoundFile(each.file)) ?? null
    saves.preferences.set('recovery', { setAside, backup } satisfies Recovery)
    return saves
  })
}

export function openDatabase(dataDir: string, file: string, upgrader: Upgrader): Saves {
  const db = new Connection(file)
  try {
    db.upgrade((version) => backUpBeforeUpgrade(db, dataDir, version))
  } catch (error) {
    db.close()
    throw error
  }
  const history = new History(db, upgrader)
  const preferences = new Preferences(db)
  return {
    dataDir,
    db,
    upgrader,
    history,
    slots: new Slots(db, history, upgrader),
    gameList: new GameList(db),
    campaigns: new Campaigns(db, upgrader),
    preferences,
    guests: new Guests(preferences),
  }
}

function setAsideDamaged(dataDir: string, file: string): string {
  const folder = join(dataDir, `damaged-${Date.now()}`)
  mkdirSync(folder)
  for (const part of [file, `${file}-wal`, `${file}-shm`].filter(existsSync)) {
    renameSync(part, join(folder, basename(part)))
  }
  return folder
}
