import { SeededChance } from '../../../engine/chance.ts'
import { standingMeasures } from '../../../engine/goals.ts'
import type { Setup } from '../../../engine/module.ts'
import type { Scenarios } from '../../../engine/scenario.ts'
import { goalSeekers } from '../bot/goal-seekers.ts'
import { bots } from '../bot/index.ts'
import { TWENTY_YEARS } from '../content/scenarios/index.ts'
import { PRESTIGE } from '../content/stats.ts'
import { holdings } from '../present/holdings.ts'
import type { ShownTypes } from '../present/types.ts'
import { MEASURES } from '../rules/measures.ts'
import { positionSchema } from '../rules/position.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'

const measures = { ...standingMeasures(PRESTIGE), ...MEASURES }
const position = (setup: Setup) => positionSchema(rulesetOf(setup), setup.sides)

export const scenarios: Scenarios<ShownTypes> = {
  campaign: TWENTY_YEARS,
  challenge: { prefix: 'GR', players: 3, length: { rounds: 8 }, rules: ['balanced-start'] },
  position,
  measures: () => measures,
  holdings: (setup, written, side) => holdings(position(setup).parse(written), side),
  bots: goalSeekers,
  puzzleRival(setup) {
    const { normal } = bots(setup)
    return { answer: (view) => normal(view, SeededChance.from('puzzle')) }
  },
}
