import type { Upgrades } from '../engine/upgrades.ts'
import { Campaigns } from './campaigns.ts'
import { CareerNames } from './career-names.ts'
import { Career } from './career.ts'
import type { Connection } from './connection.ts'
import { Deleted } from './deleted.ts'
import { GameList } from './game-list.ts'
import { Guests } from './guests.ts'
import { History } from './history.ts'
import { connectTo } from './opening.ts'
import { Preferences } from './preferences.ts'
import { Slots } from './slots.ts'
import { Upgrader } from './upgrades.ts'

export { databaseIn } from './opening.ts'

export interface Saves {
  dataDir: string
  db: Connection
  upgrader: Upgrader
  slots: Slots
  history: History
  gameList: GameList
  campaigns: Campaigns
  career: Career
  careerNames: CareerNames
  deleted: Deleted
  preferences: Preferences
  guests: Guests
}

export function openSaves(dataDir: string, upgradesOf: (game: string) => Upgrades): Saves {
  const upgrader = new Upgrader(upgradesOf)
  const db = connectTo(dataDir)
  const history = new History(db, upgrader)
  const preferences = new Preferences(db)
  const guests = new Guests(preferences)
  const career = new Career(db)
  return {
    dataDir,
    db,
    upgrader,
    history,
    slots: new Slots(db, history, career),
    gameList: new GameList(db, history),
    campaigns: new Campaigns(db, upgrader),
    career,
    careerNames: new CareerNames(preferences),
    deleted: new Deleted(db, preferences, guests),
    preferences,
    guests,
  }
}
