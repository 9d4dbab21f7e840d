import { SeededChance, shuffle } from '../../engine/chance.ts'
import { medals, type Goals, type Medal } from '../../engine/goals.ts'
import { levelInfo, type Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { scenariosOf, type Scenario } from '../../engine/scenario.ts'
import { counted, inScore } from '../../engine/words.ts'
import type { Code } from './code.ts'

/** The margin that a bot made in the player's seat. */
export interface Mark {
  level: Level
  margin: number
}

/** Until the marks are known, any will do for the deal. */
export const noMarks: Mark[] = medals.map(() => ({ level: 'normal', margin: 0 }))

/** A challenge is a scenario whose table follows from its code, and whose goals are the marks. */
export function challengeFor(code: Code, marks: readonly Mark[]): Scenario {
  const { module, text } = code
  const { info } = module
  const { players, length, rules, proviso } = scenariosOf(module).challenge
  const lots = SeededChance.from(`${text}/seats`)
  const sides = shuffle([...info.sides], lots).slice(0, players)
  const styles = shuffle([...info.styles], lots)
  return {
    game: info.id,
    name: `Challenge ${text}`,
    briefing:
      `Easy, Normal and Hard have each played your seat, with these cards, dice and rivals. ` +
      `You have ${length.target ? 'at most ' : ''}${counted(length.rounds, info.roundNoun.toLowerCase())}. ` +
      `Your margin is your score less the best rival’s, and each of theirs that you beat${proviso ? `, ${proviso.text},` : ''} earns a medal.`,
    seats: sides.map(({ id }, place) =>
      place === 0 ? { side: id } : { side: id, bot: 'normal', style: at(styles, place).id },
    ),
    length,
    rules,
    goals: goalsFor(code, marks),
  }
}

/** One deal can favour the weaker bot, so the medals go by the marks, from the lowest, and not by the levels. */
function goalsFor({ module }: Code, marks: readonly Mark[]): Goals {
  const { proviso } = scenariosOf(module).challenge
  const rising = marks.toSorted((one, other) => one.margin - other.margin)
  const goal = (medal: Medal) => {
    const { level, margin } = at(rising, medals.indexOf(medal))
    const shown = (margin > 0 ? '+' : '') + inScore(module.info.score, margin)
    const also = medal === 'bronze' ? proviso : undefined
    return {
      text: `Beat ${levelInfo[level].name}’s margin of ${shown}${also ? `, ${also.text}` : ''}`,
      needs: [{ measure: 'margin', atLeast: margin + 1 }, ...(also?.needs ?? [])],
    }
  }
  return { bronze: goal('bronze'), silver: goal('silver'), gold: goal('gold') }
}
