import { Mistake } from '../../engine/mistake.ts'
import type { Setup } from '../../engine/module.ts'
import { NATION_IDS, NATIONS, type NationId } from './data/nations.ts'
import type { Stats } from './data/stats.ts'
import { lengthUnder } from './house-rules.ts'

/** The figures that a house rule may change. The rest of the game takes them from here. */
export interface Settings {
  turns: number
  seats: { nation: NationId; start: Stats }[]
}

export function settingsOf({ sides, rules }: Setup): Settings {
  const { turns, headStarts } = lengthUnder(rules)
  const seats = sides.map(nationCalled).map((nation) => {
    const { start } = NATIONS[nation]
    const extra = rules.includes('balanced-start') ? headStarts[nation] : 0
    return { nation, start: { ...start, prestige: start.prestige + extra } }
  })
  return { turns, seats }
}

function nationCalled(side: string): NationId {
  const nation = NATION_IDS.find((id) => id === side)
  if (!nation) throw new Mistake(`Global Resolution has no nation "${side}".`)
  return nation
}
