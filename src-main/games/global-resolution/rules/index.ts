import type { Game } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Setup } from '../../../engine/module.ts'
import type { Start } from '../../../engine/start.ts'
import { clone } from '../model/clone.ts'
import { imagine } from '../model/imagine.ts'
import { actorIn } from '../model/play.ts'
import { toAct } from '../model/queries.ts'
import type { State } from '../model/state.ts'
import { view } from '../model/view.ts'
import { beginPart, startTurn, takeAction } from './flow.ts'
import { giveLegacies } from './legacies.ts'
import { candidates, refusal } from './moves/index.ts'
import { arrange, positionSchema } from './position.ts'
import { finalResult } from './result.ts'
import { rulesetOf } from './ruleset-of.ts'
import { giveHandicaps, layOut, nationCalled } from './set-up.ts'
import type { Types } from './types.ts'

export function rules(setup: Setup) {
  const ruleset = rulesetOf(setup)
  const nations = setup.sides.map(nationCalled)
  const actor = (state: State) => actorIn(ruleset, state, toAct(state) ?? state.seat)
  return {
    setup(chance, log, start?: Start) {
      const state = layOut(ruleset, nations, chance)
      const play = { ruleset, state, chance, log }
      if (start?.position) arrange(state, positionSchema(ruleset, nations).parse(start.position))
      giveHandicaps(play, start)
      giveLegacies(play)
      startTurn(play, 1)
      beginPart(play)
      return state
    },
    apply(state, action, chance, log) {
      takeAction({ ruleset, state, chance, log }, action)
    },
    toAct,
    round: (state) => state.turn,
    candidates: (state) => candidates(actor(state)),
    refusal: (state, action) => refusal(actor(state), action),
    clone,
    view,
    imagine: (seen, chance) => imagine(ruleset, seen, chance),
    result: (state) => (state.decision === null ? finalResult(state) : null),
    position: (state, seat) => at(state.players, seat).nation,
  } satisfies Game<Types>
}
