import { at } from '../../engine/lists.ts'
import { scenariosOf, tableOf, type Scenario } from '../../engine/scenario.ts'
import { sidesOf } from '../../engine/setup.ts'
import { styleOf } from '../../engine/styles.ts'
import { counted } from '../../engine/words.ts'
import { gameModule } from '../../games/index.ts'
import type { Best } from '../../saves/trials.ts'
import { trialId } from '../match/scenario-game.ts'
import type { Briefing } from '../messages/scenarios.ts'
import { goalCards } from '../table/goals.ts'

export function briefingOf(scenario: Scenario, best: Best | null): Briefing {
  const module = gameModule(scenario.game)
  const { info } = module
  const { seats, setup, aim } = tableOf(info, scenario)
  const sides = sidesOf(info, setup)
  const rounds = scenario.length?.rounds
  return {
    id: trialId(scenario),
    game: info.id,
    name: scenario.name,
    text: scenario.briefing,
    puzzle: scenario.puzzle !== undefined,
    length: rounds ? counted(rounds, info.roundNoun.toLowerCase()) : null,
    rules: setup.rules,
    seats: seats.map(({ side, bot = null, style }, seat) => {
      const { name, colour } = at(sides, seat)
      return { name, side, colour, bot, style: style ? styleOf(info, style).name : null }
    }),
    holdings: scenariosOf(module).holdings(setup, scenario.position, at(setup.sides, aim.seat)),
    goals: goalCards(module, scenario),
    best: best && { medal: best.medal, score: best.score, tries: best.tries },
  }
}
