import { Mistake } from '../../engine/mistake.ts'
import type { Setup } from '../../engine/module.ts'
import { NATION_IDS, NATIONS, type NationId } from './data/nations.ts'
import type { Stats } from './data/stats.ts'

const TURNS = 20

/** The figures that a house rule may change. The rest of the game takes them from here. */
export interface Settings {
  turns: number
  seats: { nation: NationId; start: Stats }[]
}

export function settingsOf({ sides }: Setup): Settings {
  const seats = sides.map(nationCalled).map((nation) => ({ nation, start: NATIONS[nation].start }))
  return { turns: TURNS, seats }
}

function nationCalled(side: string): NationId {
  const nation = NATION_IDS.find((id) => id === side)
  if (!nation) throw new Mistake(`Global Resolution has no nation "${side}".`)
  return nation
}
