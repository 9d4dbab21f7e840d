import type { Lesson } from '../../../engine/lesson.ts'
import { sceneOf, type Scene } from '../present/scene.ts'
import type { GlobalizationTypes } from '../present/types.ts'
import type { Action } from '../rules/moves/index.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import type { Advice } from './advice.ts'
import { onBid, onChoice, onPayment, onPrivateAuction } from './auctions.ts'
import { LAST_STEP, stepOf } from './steps.ts'
import { onTransactions } from './transactions.ts'
import { farewell, onExpenses } from './turn.ts'

const SIDES = ['purple', 'yellow']
const LEARNER = 0
const ruleset = rulesetOf({ sides: SIDES, rules: [] })

/**
 * In this deal the learner goes first with Brokers to spare, and their first auction completes a Power
 * Combination. No Broker lies within the rival's reach in its first turn, so it cannot stop the reclaim.
 */
export const lesson: Lesson<GlobalizationTypes> = {
  seed: 'first-game-181602',
  sides: SIDES,
  learner: LEARNER,
  opponent: 'easy',
  tip(view, moves) {
    const scene = sceneOf(ruleset, view, { viewer: LEARNER, names: SIDES }, LEARNER)
    const step = stepOf(scene, moves)
    return { step, steps: LAST_STEP, ...(step === LAST_STEP ? farewell(scene) : advise(scene, moves)) }
  },
}

function advise(scene: Scene, moves: readonly Action[]): Advice {
  const { stage } = scene.view
  switch (stage.name) {
    case 'expenses':
      return onExpenses(scene)
    case 'transactions':
      return onTransactions(scene, moves)
    case 'privateAuction':
      return onPrivateAuction(scene, stage.company)
    case 'choosing':
      return onChoice(scene, stage.flipped)
    case 'bidding':
      return onBid(scene, stage)
    case 'paying':
      return onPayment(scene, stage)
    default:
      throw new RangeError(`The guided game asks nothing at ${stage.name}.`)
  }
}
