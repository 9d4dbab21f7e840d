import { SeededChance } from '../../engine/chance.ts'
import { at, range, sum } from '../../engine/lists.ts'
import { mapInTurns, type Pause } from '../../engine/pause.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { AskedGame } from '../messages/inputs.ts'
import { withSidesDrawn } from './lots.ts'
import { dealNewGame } from './new-game.ts'
import { partsOf } from './parts.ts'

const trials = 12
/** An allowance, with talk, and not a measurement. */
const secondsFor = { sheet: 90, question: 20 }

/** About how many minutes a table takes, to the nearest five. The same choices always give the same answer. */
export async function minutesFor(asked: AskedGame, pause: Pause): Promise<number> {
  const times = await mapInTurns(range(trials), pause, (trial) => {
    const choices = withSidesDrawn({ ...asked, seed: `duration ${trial}` })
    return secondsToPlay(dealNewGame(choices, 'Player').snapshot)
  })
  return 5 * Math.max(1, Math.round(sum(times) / trials / 60 / 5))
}

/** Normal plays every seat, and the people's decisions are counted. Those on different devices fill in their sheets at once. */
function secondsToPlay(dealt: Snapshot): number {
  const { game, planner, module } = partsOf(dealt)
  const { state, seats, setup, seed } = dealt
  const bots = module.bots(setup)
  const chance = SeededChance.from(seed)
  const sheets = new Map<string, Set<number>>()
  let questions = 0
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const view = game.view(state, seat)
    const { person, lan } = at(seats, seat)
    const topic = person && planner?.question(view) && planner.topic(view)
    if (topic) sheets.set(topic, new Set([...(sheets.get(topic) ?? []), ...(lan ? [] : [seat])]))
    else if (person) questions++
    game.apply(state, bots.normal(view, chance), chance, [])
  }
  const inTurn = sum([...sheets.values()].map((atDesktop) => Math.max(1, atDesktop.size)))
  return inTurn * secondsFor.sheet + questions * secondsFor.question
}
