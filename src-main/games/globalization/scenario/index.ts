import { standingMeasures } from '../../../engine/goals.ts'
import type { Setup } from '../../../engine/module.ts'
import type { Scenarios } from '../../../engine/scenario.ts'
import { goalSeekers } from '../bot/goal-seekers.ts'
import { puzzleRival } from '../bot/puzzle-rival.ts'
import { NET_WORTH } from '../content/figures.ts'
import { THE_FIRST_BILLION } from '../content/scenarios/index.ts'
import { holdings } from '../present/holdings.ts'
import type { GlobalizationTypes } from '../present/types.ts'
import { measuresOf } from '../rules/measures.ts'
import { positionSchema } from '../rules/position.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'

const measures = (setup: Setup) => ({ ...standingMeasures(NET_WORTH), ...measuresOf(rulesetOf(setup)) })

export const scenarios: Scenarios<GlobalizationTypes> = {
  campaign: THE_FIRST_BILLION,
  challenge: {
    prefix: 'GZ',
    players: 3,
    length: { rounds: 6, target: 750 },
    rules: ['level-start'],
    // A last round's loans would otherwise buy a margin that could never win a game.
    proviso: { text: 'with no debt', needs: [{ measure: 'debt', atMost: 0 }] },
  },
  position: (setup) => positionSchema(rulesetOf(setup)),
  measures,
  holdings(setup, written, side) {
    const ruleset = rulesetOf(setup)
    return holdings(ruleset, positionSchema(ruleset).parse(written), setup.sides.indexOf(side))
  },
  bots: (setup, aim) => goalSeekers(setup, aim, measures(setup)),
  puzzleRival(setup) {
    const ruleset = rulesetOf(setup)
    return { answer: (view) => puzzleRival(ruleset, view) }
  },
}
