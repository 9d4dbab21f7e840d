import { levelInfo, levels } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { listed } from '../../engine/words.ts'
import { gameModule } from '../../games/index.ts'
import type { GameRecord, Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import { longestTitle } from '../messages/inputs.ts'

/** A title with a word added, still within the limit. */
export function titled(name: string, addition: string): string {
  const suffix = ` (${addition})`
  return cut(name, longestTitle - suffix.length) + suffix
}

/** Such as "Global Resolution: China against Hard", or "Globalization: Ada and Bo". */
export function titleFor({ game, setup, seats }: Snapshot): string {
  const { name, sides, draft } = gameModule(game).info
  const people = seats.filter(({ person }) => person)
  const own = at(
    setup.sides,
    Math.max(
      0,
      seats.findIndex(({ person }) => person),
    ),
  )
  const strongest = levels.findLast((level) => seats.some(({ bot, person }) => !person && bot === level))
  if (people.length > 1 || !strongest)
    return cut(`${name}: ${listed(people.map((player) => player.name))}`, longestTitle)
  // Only where sides differ does one tell a game apart.
  const who = draft ? sides.find(({ id }) => id === own)?.name : people[0]?.name
  return cut(`${name}: ${who ?? own} against ${levelInfo[strongest].name}`, longestTitle)
}

/** Stores a game that has just been dealt. If another has its name, it is numbered. */
export function addNewGame({ db, gameList, slots }: Saves, record: GameRecord): string {
  const stem = record.name.replace(/ \(\d{1,4}\)$/, '')
  return db.write(() => {
    const taken = gameList.namesStarting(cut(stem, longestTitle - 10))
    let { name } = record
    for (let number = 2; taken.has(name); number++) name = titled(stem, String(number))
    return slots.add({ ...record, name }).id
  })
}

function cut(text: string, length: number): string {
  return Array.from(text).slice(0, length).join('')
}
