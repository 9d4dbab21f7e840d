import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Connection } from './connection.ts'
import { plainly } from './failures.ts'
import { History } from './history.ts'
import { Preferences } from './preferences.ts'
import { Shelf } from './shelf.ts'
import { Slots } from './slots.ts'

export interface Saves {
  db: Connection
  slots: Slots
  history: History
  shelf: Shelf
  preferences: Preferences
}

export function openSaves(dataDir: string): Saves {
  return plainly(() => {
    mkdirSync(dataDir, { recursive: true })
    const db = new Connection(join(dataDir, 'worldstage.db'))
    try {
      db.upgrade((version) =>
        db.run('VACUUM INTO ?', join(dataDir, `before-upgrade-${version}-${Date.now()}.db`)),
      )
    } catch (error) {
      db.close()
      throw error
    }
    const history = new History(db)
    return {
      db,
      history,
      slots: new Slots(db, history),
      shelf: new Shelf(db),
      preferences: new Preferences(db),
    }
  })
}
