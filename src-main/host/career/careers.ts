import type { CareerEntry } from '../../saves/career-entry.ts'
import { isSamePerson, personKey } from '../../saves/career-names.ts'
import { entryIn, type CareerRow } from '../../saves/career.ts'
import { pageOf, type Paging } from '../../saves/order.ts'
import type { Saves } from '../../saves/saves.ts'
import { catchUpIfWritable, damagedEntries, mapInBatches, mendCareer } from '../library/career-upkeep.ts'
import type { Tasks } from '../library/tasks.ts'
import type { CareerGame, CareerOverview, MedalCard, Person, Rivalry } from '../messages/career.ts'
import { defaultSettings } from '../messages/inputs.ts'
import { colourOf } from '../table/table-update.ts'
import { byGame, isUnmarked, medalsOf, own, rivalries, tally, type Played } from './record.ts'

export interface CareerQuery extends Paging {
  name: string
  /** Leaves out the games that are marked. */
  unmarked?: boolean | undefined
}

/** Everyone's games, by person, the one who played last first. */
interface Reading {
  people: Map<string, Played[]>
  damaged: number
}

/** Older games would not be on the charts. */
const latestJudged = 100

/** Reads the career of each named person. */
export class Careers {
  readonly #saves: Saves
  readonly #tasks: Tasks
  /** Unpacking is most of the work of a reading, and few rows ever change. */
  readonly #unpacked = new Map<string, { row: CareerRow; entry: CareerEntry | null }>()

  constructor(saves: Saves, tasks: Tasks) {
    this.#saves = saves
    this.#tasks = tasks
  }

  async people(paging: Paging = {}): Promise<Person[]> {
    const { people } = await this.#read()
    return pageOf([...people.values()], paging).map((played) => ({ name: nameIn(played), ...tally(played) }))
  }

  async overview(query: CareerQuery): Promise<CareerOverview> {
    const { career, careerNames } = this.#saves
    const reading = await this.#read()
    const health = { damaged: reading.damaged, missing: career.unentered().length }
    const all = this.#gamesIn(reading, { name: query.name })
    if (all.length === 0) return { page: null, ...health }
    const [name, played] = [nameIn(all), this.#gamesIn(reading, query)]
    const medals = medalsOf(played)
    const count = (wanted: MedalCard['medal']) => medals.filter(({ medal }) => medal === wanted).length
    const page = {
      name,
      formerNames: careerNames.all
        .filter(([former, now]) => isSamePerson(now, name) && !isSamePerson(former, name))
        .map(([former]) => former),
      ...tally(played),
      marked: all.filter((game) => !isUnmarked(game)).length,
      medals: { bronze: count('bronze'), silver: count('silver'), gold: count('gold') },
      byGame: byGame(played),
      unjudged: this.#unjudged(all).length,
    }
    return { page, ...health }
  }

  async games(query: CareerQuery): Promise<CareerGame[]> {
    return pageOf(await this.#played(query), query).map((game) => this.#cardOf(game))
  }

  async rivals(query: CareerQuery): Promise<Rivalry[]> {
    return pageOf(rivalries(await this.#played(query)), query)
  }

  async medals(query: CareerQuery): Promise<MedalCard[]> {
    return pageOf(medalsOf(await this.#played(query)), query)
  }

  /** The saves and seats of a person's latest games whose decisions have yet to be judged. */
  async unjudged(name: string): Promise<{ slot: string; seat: number }[]> {
    return this.#unjudged(await this.#played({ name }))
  }

  rename(name: string, to: string): void {
    this.#saves.db.write(() => this.#saves.careerNames.rename(name, to))
  }

  separate(former: string): void {
    this.#saves.db.write(() => this.#saves.careerNames.separate(former))
  }

  /** A new name in Settings takes the career along, unless it is someone else's who has played here. */
  async follow(before: string, after: string): Promise<void> {
    const resolve = this.#saves.careerNames.resolver()
    const isOwn = resolve(before) === defaultSettings.name || isSamePerson(resolve(before), resolve(after))
    if (isOwn || (await this.#played({ name: after })).length === 0) this.rename(before, after)
  }

  /** The ids of the entries that cannot be read. */
  damaged(): Promise<string[]> {
    return this.#tasks.run(null, (pause) => damagedEntries(this.#saves, pause))
  }

  repair(): Promise<{ lost: number }> {
    return this.#tasks.run(null, (pause) => mendCareer(this.#saves, pause))
  }

  async #played(query: CareerQuery): Promise<Played[]> {
    return this.#gamesIn(await this.#read(), query)
  }

  #gamesIn({ people }: Reading, { name, unmarked }: CareerQuery): Played[] {
    const played = people.get(personKey(this.#saves.careerNames.resolver()(name))) ?? []
    return unmarked ? played.filter(isUnmarked) : played
  }

  #read(): Promise<Reading> {
    return this.#tasks.run(null, async (pause) => {
      await catchUpIfWritable(this.#saves, pause)
      const resolve = this.#saves.careerNames.resolver()
      const reading: Reading = { people: new Map(), damaged: 0 }
      await mapInBatches(this.#saves.career.rows(), pause, (row) => {
        const stored = this.#unpack(row)
        if (!stored) {
          reading.damaged++
          return
        }
        const seats = stored.seats.map((seat) => (seat.bot ? seat : { ...seat, name: resolve(seat.name) }))
        const entry = { ...stored, seats }
        seats.forEach(({ name, bot }, seat) => {
          const played = reading.people.get(personKey(name)) ?? []
          // One person may have played two seats of a game.
          if (bot || played.at(-1)?.entry === entry) return
          played.push({ entry, seat })
          reading.people.set(personKey(name), played)
        })
      })
      return reading
    })
  }

  #unpack(row: CareerRow): CareerEntry | null {
    const kept = this.#unpacked.get(row.id)
    if (kept?.row.trial === row.trial && kept.row.data.equals(row.data)) return kept.entry
    const entry = entryIn(row)
    this.#unpacked.set(row.id, { row, entry })
    return entry
  }

  #unjudged(played: readonly Played[]) {
    return played
      .filter(isUnmarked)
      .slice(0, latestJudged)
      .flatMap((game) => {
        const slot = own(game).cost === undefined && this.#saveOf(game)?.id
        return slot ? { slot, seat: game.seat } : []
      })
  }

  #saveOf({ entry }: Played) {
    return this.#saves.career.savesOf(entry.id).find(({ deletedAt }) => deletedAt === null)
  }

  #cardOf(played: Played): CareerGame {
    const { entry, seat } = played
    const { id, game, finishedAt, seats, marks, trial, cutShort } = entry
    const save = this.#saveOf(played)
    const has = { aided: marks.aided.includes(seat), playedOn: marks.playedOn, cutShort }
    return {
      id,
      name: save?.name ?? entry.name,
      game,
      finishedAt,
      slot: save?.id ?? null,
      seat,
      seats: seats.map(({ name, side, bot, score, place, won }) => {
        return { name, side, bot, score, place, won, colour: colourOf(game, side) }
      }),
      marks: (['aided', 'playedOn', 'cutShort'] as const).filter((mark) => has[mark]),
      medal: trial?.medal ?? null,
      cost: own(played).cost ?? null,
    }
  }
}

function nameIn([latest]: readonly Played[]): string {
  return latest ? own(latest).name : ''
}
