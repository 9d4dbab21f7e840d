import { makeBot } from '../../ai/bots.ts'
import { SeededChance } from '../../engine/chance.ts'
import { at, range, sum } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import { roleOf, type Scenario } from '../../engine/scenario.ts'
import type { GameRecord, Snapshot } from '../../saves/records.ts'
import type { AskedGame } from '../messages/inputs.ts'
import { withSidesDrawn } from './lots.ts'
import { dealNewGame } from './new-game.ts'
import { partsOf } from './parts.ts'
import { dealScenario } from './scenario-game.ts'

const trials = 12
/** An allowance, with talk, and not a measurement. */
const secondsFor = { sheet: 90, question: 20 }

/** About how many minutes a table takes, to the nearest five. The same choices always give the same answer. */
export function minutesFor(asked: AskedGame, pause: Pause): Promise<number> {
  return minutesToPlay((seed) => dealNewGame(withSidesDrawn({ ...asked, seed }), 'Player'), pause)
}

export function minutesForScenario(scenario: Scenario, pause: Pause): Promise<number> {
  return minutesToPlay((seed) => dealScenario(scenario, 'Player', seed), pause)
}

async function minutesToPlay(dealt: (seed: string) => GameRecord, pause: Pause): Promise<number> {
  const times = await mapInTurns(range(trials), pause, (trial) =>
    secondsToPlay(dealt(`duration ${trial}`).snapshot),
  )
  return 5 * Math.max(1, Math.round(sum(times) / trials / 60 / 5))
}

/** Normal plays every seat, and the people's decisions are counted. Those on different devices fill in their sheets at once. */
function secondsToPlay(dealt: Snapshot): number {
  const { game, planner, module } = partsOf(dealt)
  const { state, seats, setup, seed, scenario } = dealt
  const bots = seats.map((_, seat) =>
    makeBot(module, setup, 'normal', { effort: 1 }, scenario && roleOf(module.info, scenario, seat)),
  )
  const chance = SeededChance.from(seed)
  const sheets = new Map<string, Set<number>>()
  let questions = 0
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const view = game.view(state, seat)
    const { person, lan } = at(seats, seat)
    const topic = person && planner?.question(view) && planner.topic(view)
    if (topic) sheets.set(topic, new Set([...(sheets.get(topic) ?? []), ...(lan ? [] : [seat])]))
    else if (person) questions++
    game.apply(state, at(bots, seat)(view, chance), chance, [])
  }
  const inTurn = sum([...sheets.values()].map((atDesktop) => Math.max(1, atDesktop.size)))
  return inTurn * secondsFor.sheet + questions * secondsFor.question
}
