import { Mistake } from '../engine/mistake.ts'
import { scenarioFile, type Scenario, type Stop } from '../engine/scenario.ts'
import { checkScenario, inField, parsedField } from '../engine/scenario-check.ts'
import { gameModule, games } from './index.ts'

/** Every campaign's scenarios, each campaign in its order. */
export function campaignScenarios(): (Scenario & { id: string })[] {
  return games.flatMap(({ scenarios }) => scenarios?.campaign.stops ?? []).map(scenarioAt)
}

export function scenarioAt({ id, file }: Stop): Scenario & { id: string } {
  return { id, ...scenarioFile.parse(file) }
}

export function campaignScenario(id: string): Scenario | undefined {
  return campaignScenarios().find((scenario) => scenario.id === id)
}

/** Someone's own scenario. A Mistake names the field at fault. */
export function scenarioFrom(data: unknown): Scenario {
  if (typeof data !== 'object' || data === null || Array.isArray(data))
    throw new Mistake('A scenario is one JSON object, with a game, a name, a briefing, seats and goals.')
  const scenario = parsedField([], scenarioFile, data)
  checkScenario(
    inField(['game'], () => gameModule(scenario.game)),
    scenario,
  )
  return scenario
}

export function readScenario(text: string): Scenario {
  return scenarioFrom(jsonIn(text))
}

function jsonIn(text: string): unknown {
  if (text.trim() === '') throw new Mistake('The file is empty.')
  try {
    return JSON.parse(text)
  } catch (error) {
    // V8 gives either a line and column, or the text around the fault.
    const place = /line \d+ column \d+|".*"(?=\.* is not valid JSON)/s
      .exec(String(error))?.[0]
      .replace(/\s+/g, ' ')
    throw new Mistake(`The file is not valid JSON${place ? `: see ${place}` : ''}.`)
  }
}
