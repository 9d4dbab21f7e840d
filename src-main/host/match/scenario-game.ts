import { createHash } from 'node:crypto'
import { at } from '../../engine/lists.ts'
import { tableOf, type Scenario } from '../../engine/scenario.ts'
import { sidesOf } from '../../engine/setup.ts'
import { gameModule } from '../../games/index.ts'
import type { GameRecord } from '../../saves/records.ts'
import { partsFor } from './parts.ts'
import { deal, type Deal } from './steps.ts'

/** What a scenario's results are kept under. Someone's own is another scenario after each edit. */
export function trialId(scenario: Scenario): string {
  return (
    scenario.id ?? `own-${createHash('sha256').update(JSON.stringify(scenario)).digest('hex').slice(0, 16)}`
  )
}

/** A puzzle has its own dice, whatever the seed. */
export function dealScenario(scenario: Scenario, ownName: string, seed: string): GameRecord {
  const trial = { kind: 'scenario', id: trialId(scenario), title: scenario.name, medal: null } as const
  return dealTrial(scenario, ownName, { trial, seed: scenario.puzzle?.seed ?? seed })
}

/** The code is its seed, so every try has the same deal. */
export function dealChallenge(scenario: Scenario, ownName: string, code: string): GameRecord {
  const trial = { kind: 'challenge', id: code, title: scenario.name, medal: null } as const
  return dealTrial(scenario, ownName, { trial, seed: code, keyed: true })
}

function dealTrial(
  scenario: Scenario,
  ownName: string,
  how: Pick<Deal, 'trial' | 'seed' | 'keyed'>,
): GameRecord {
  const { info } = gameModule(scenario.game)
  const { seats, setup } = tableOf(info, scenario)
  const sides = sidesOf(info, setup)
  return deal(partsFor(scenario.game, setup), {
    name: scenario.name,
    setup,
    scenario,
    seats: seats.map(({ bot = null, style }, seat) => ({
      name: bot ? at(sides, seat).name : ownName,
      bot,
      // A puzzle's rivals follow one rule.
      style: scenario.puzzle ? undefined : style,
    })),
    ...how,
  })
}
