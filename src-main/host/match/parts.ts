import type { Game, GameAction } from '../../engine/game.ts'
import type { GameModule, Setup } from '../../engine/module.ts'
import type { Planner } from '../../engine/plan.ts'
import type { Orders, Presenter, StandingOrder } from '../../engine/presenter.ts'
import { tableOf, type Scenario } from '../../engine/scenario.ts'
import { checkScenario } from '../../engine/scenario-check.ts'
import { checkSetup } from '../../engine/setup.ts'
import type { SharedBoard } from '../../engine/shared-board.ts'
import { styleOf } from '../../engine/styles.ts'
import type { Stopping } from '../../engine/stopping.ts'
import { gameModule } from '../../games/index.ts'
import { Damaged } from '../../saves/failures.ts'
import type { Snapshot } from '../../saves/records.ts'
import { checked } from '../messages/checked.ts'
import { sameData } from './same-data.ts'

/** A game module, made ready for one setup. */
export interface Parts {
  module: GameModule
  game: Game
  presenter: Presenter
  sharedBoard: SharedBoard
  orders: Orders
  stopping: Stopping | null
  /** Null for a game with no sheets. */
  planner: Planner | null
}

export function partsFor(game: string, setup: Setup): Parts {
  const module = gameModule(game)
  checkSetup(module.info, setup)
  return {
    module,
    game: module.rules(setup),
    presenter: module.present(setup),
    sharedBoard: module.sharedBoard(setup),
    orders: module.orders(setup),
    stopping: module.stopping?.(setup) ?? null,
    planner: module.planner?.(setup) ?? null,
  }
}

export function checkedAction({ module }: Parts, sent: unknown): GameAction {
  return checked(module.schemas.action, sent, 'action')
}

export function checkedOrder({ module }: Parts, sent: unknown): StandingOrder {
  return checked(module.schemas.order, sent, 'standing order')
}

/** The parts for a stored snapshot, once its game's own schemas have accepted it. */
export function partsOf({ game, setup, state, seats, course, scenario }: Snapshot): Parts {
  try {
    const parts = partsFor(game, setup)
    parts.module.schemas.state(setup).parse(state)
    for (const { style } of seats) if (style) styleOf(parts.module.info, style)
    if (scenario) checkCarried(parts.module, scenario, setup)
    for (const order of seats.flatMap(({ orders }) => orders)) parts.module.schemas.order.parse(order)
    for (const { action } of seats.flatMap(({ plan, answers = [] }) => [...(plan?.steps ?? []), ...answers]))
      parts.module.schemas.action.parse(action)
    const seen = parts.presenter.standings(parts.game.view(state, 'spectator'))
    if ([seats, seen, ...course].some(({ length }) => length !== setup.sides.length)) {
      throw new Error('The seats do not match the game.')
    }
    return parts
  } catch (cause) {
    throw new Damaged({ cause })
  }
}

function checkCarried(module: GameModule, scenario: Scenario, { sides }: Setup): void {
  checkScenario(module, scenario)
  const set = tableOf(module.info, scenario).setup.sides
  if (!sameData([scenario.game, set], [module.info.id, sides]))
    throw new Error('The scenario is of another table.')
}
