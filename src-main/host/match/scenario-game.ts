import { createHash } from 'node:crypto'
import { at } from '../../engine/lists.ts'
import { tableOf, type Scenario } from '../../engine/scenario.ts'
import { gameModule } from '../../games/index.ts'
import type { GameRecord } from '../../saves/records.ts'
import { partsFor } from './parts.ts'
import { deal } from './steps.ts'

/** What a scenario's results are kept under. Someone's own is another scenario after each edit. */
export function trialId(scenario: Scenario): string {
  return (
    scenario.id ?? `own-${createHash('sha256').update(JSON.stringify(scenario)).digest('hex').slice(0, 16)}`
  )
}

/** A puzzle has its own dice, whatever the seed. */
export function dealScenario(scenario: Scenario, ownName: string, seed: string): GameRecord {
  const { info } = gameModule(scenario.game)
  const { seats, setup } = tableOf(info, scenario)
  const sides = info.sides.filter(({ id }) => setup.sides.includes(id))
  return deal(partsFor(scenario.game, setup), {
    name: scenario.name,
    setup,
    scenario,
    trial: { kind: 'scenario', id: trialId(scenario), title: scenario.name, medal: null },
    seats: seats.map(({ bot = null, style }, seat) => ({
      name: bot ? at(sides, seat).name : ownName,
      bot,
      style,
    })),
    seed: scenario.puzzle?.seed ?? seed,
  })
}
