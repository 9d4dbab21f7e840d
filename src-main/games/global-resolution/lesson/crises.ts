import { at } from '../../../engine/lists.ts'
import { counted, listed } from '../../../engine/words.ts'
import { crisisCard } from '../content/crises.ts'
import type { CrisisAction } from '../content/decision-lists.ts'
import { WAR_LIMIT } from '../content/limits.ts'
import { STAT_NAMES } from '../content/stats.ts'
import { TABLES } from '../content/tables.ts'
import { costText } from '../content/text.ts'
import type { CrisisDecision } from '../model/state.ts'
import type { ActorView } from '../model/view.ts'
import { lowestTrait } from '../orders/lowest-trait.ts'
import { oddsOf } from '../present/previews/odds.ts'
import { isAnswer, termsOf } from '../rules/crises/terms.ts'
import type { Action } from '../rules/moves/index.ts'
import { learnerIn, soundMove, type Advice } from './advice.ts'

/** Each follows the card's name. */
const NATURE: Record<CrisisDecision['kind'], string> = {
  war: 'is a war, which asks you again each turn until it ends',
  fifthWar: `is one war more than the ${WAR_LIMIT} that you can hold`,
  disaster: 'costs you SOC and ENV each turn until it is paid off',
  environment: 'is a chance to turn spare ECO into other gains',
  economic: 'drains your ECO, SOC and prestige each turn until it ends',
  living: 'nags at you each turn, but pays well once it is solved',
  peace: 'is open to every nation, and pays well whoever gets an accord signed',
  scandal: 'is a scandal, which stings once and is gone',
  crime: 'stays with you until you stamp it out',
  aid: 'is open to every nation, and pays prestige for each ECO that you give',
  technology: 'is open to every nation, and each ECO spent on it wins something',
}

const BEFORE_CRISES: Action['type'][] = ['play', 'pass']

export function onCrisis(view: ActorView, decision: CrisisDecision, moves: readonly Action[]): Advice {
  const action = soundMove(view)
  if (!isAnswer(decision, action)) throw new RangeError(`${action.type} is no answer to a crisis.`)
  const crisis = `${crisisCard(decision.card).name} ${NATURE[decision.kind]}.`
  const { text, hasOdds } = suggestion(view, decision, action)

  // Only at the game's first crisis is it certain that nothing has touched the traits since they paid.
  if (view.turn === 1 && BEFORE_CRISES.includes(at(moves, moves.length - 1).type)) {
    const player = learnerIn(view)
    const trait = lowestTrait(player)
    return {
      title: 'Prestige, then a crisis',
      text: `Your lowest trait, ${STAT_NAMES[trait].full}, has just paid you ${player[trait]} PP. Now you turn up a crisis: ${crisis} ${text}`,
      action,
    }
  }
  const compare = hasOdds ? ' Click another answer to compare before you commit.' : ''
  return { title: 'Meet the crisis', text: `${crisis} ${text}${compare}`, action }
}

function suggestion(view: ActorView, decision: CrisisDecision, action: CrisisAction) {
  const { response, costs, rolls, modifiers } = termsOf(view, decision, action)
  const { name, table } = response
  const choice = `Try “${name}”${costs.length > 0 ? ` for ${listed(costs.map(costText))}` : ''}`
  if (!table) return { text: `${choice}.`, hasOdds: false }
  if (!TABLES[table].rows.every((row) => row.name)) {
    return { text: `${choice}: that is ${counted(rolls, 'roll')}, at the odds shown.`, hasOdds: true }
  }
  const { outcomes, sides } = oddsOf(view, { table, rolls, modifiers })
  const top = at(outcomes, 0)
  const chance = `${(100 * top.faces) / sides}%`
  return { text: `${choice}: the odds bar puts “${top.name}” at ${chance}.`, hasOdds: true }
}
