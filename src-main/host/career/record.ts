import { levelInfo, levels } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { games } from '../../games/index.ts'
import type { CareerEntry } from '../../saves/career-entry.ts'
import { personKey } from '../../saves/career-names.ts'
import { isOwnPlay } from '../../saves/marks.ts'
import { bestOf, type Best } from '../../saves/trials.ts'
import type { GameCareer, Rivalry, Tally } from '../messages/career.ts'

// A person's record, worked out from their games. Each list of games has the latest first.

/** A game from one person's seat, with every person under the name that they have now. */
export interface Played {
  entry: CareerEntry
  seat: number
}

const bestScores = 3
const costsCharted = 50

export const own = ({ entry, seat }: Played) => at(entry.seats, seat)
export const isUnmarked = ({ entry, seat }: Played) => isOwnPlay(entry.marks, seat)

export function tally(played: readonly Played[]): Tally {
  return { games: played.length, wins: played.filter((game) => own(game).won).length }
}

export function byGame(all: readonly Played[]): GameCareer[] {
  return games.flatMap(({ info }) => {
    const played = all.filter(({ entry }) => entry.game === info.id)
    if (played.length === 0) return []
    const sides = info.sides.map(({ id }) => ({
      side: id,
      ...tally(played.filter((game) => own(game).side === id)),
    }))
    const tables = [...levels, null].map((level) => ({
      level,
      ...tally(played.filter((game) => !game.entry.puzzle && strongestBot(game) === level)),
    }))
    return {
      game: info.id,
      ...tally(played),
      sides: sides.filter((row) => row.games > 0),
      levels: tables.filter((row) => row.games > 0),
      best: played
        .filter((game) => isUnmarked(game) && !game.entry.trial && !game.entry.cutShort)
        .map((game) => ({ score: own(game).score, side: own(game).side, finishedAt: game.entry.finishedAt }))
        .sort((one, other) => other.score - one.score)
        .slice(0, bestScores),
      costs: played.filter(isUnmarked).flatMap(costPerRound).slice(0, costsCharted).reverse(),
    }
  })
}

/** The rival who was met last comes first. */
export function rivalries(played: readonly Played[]): Rivalry[] {
  const found = new Map<string, Rivalry>()
  const keyOf = ({ name, bot }: Pick<Rivalry, 'name' | 'bot'>) => bot ?? `/${personKey(name)}`
  for (const game of played.filter(({ entry }) => !entry.puzzle)) {
    const self = own(game)
    const met = new Set([keyOf(self)])
    for (const { name, bot, place } of game.entry.seats.toSorted((one, other) => one.place - other.place)) {
      const key = keyOf({ name, bot })
      if (met.has(key)) continue
      met.add(key)
      const shown = bot ? `${levelInfo[bot].name} AI` : name
      const rivalry = found.get(key) ?? { name: shown, bot, ahead: 0, level: 0, behind: 0 }
      rivalry[place > self.place ? 'ahead' : place < self.place ? 'behind' : 'level']++
      found.set(key, rivalry)
    }
  }
  return [...found.values()]
}

/** The best medal at each scenario or challenge. */
export function medalsOf(played: readonly Played[]): Best[] {
  const tries = new Map<string, CareerEntry[]>()
  for (const { entry } of played) {
    const key = entry.trial && `${entry.trial.kind}/${entry.trial.id}`
    if (key) tries.set(key, [entry, ...(tries.get(key) ?? [])])
  }
  return [...tries.values()].flatMap((entries) => bestOf(entries) ?? []).filter(({ medal }) => medal)
}

function strongestBot({ entry }: Played) {
  return levels.findLast((level) => entry.seats.some(({ bot }) => bot === level)) ?? null
}

/** So that long games and short ones can stand on one chart. */
function costPerRound(game: Played): number[] {
  const { cost } = own(game)
  return cost === undefined ? [] : [cost / game.entry.rounds]
}
