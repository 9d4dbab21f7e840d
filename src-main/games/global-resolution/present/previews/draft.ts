import type { Game } from '../../../../engine/game.ts'
import type { Audience } from '../../../../engine/presenter.ts'
import type { Preview } from '../../../../engine/prompt.ts'
import type { ActorView } from '../../model/view.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { Types } from '../../rules/types.ts'

/** A legal action, and all that is needed to say what it would do. */
export interface Draft<Chosen extends Action = Action> {
  game: Game<Types>
  view: ActorView
  action: Chosen
  audience: Audience
}

export type Consequences = Pick<Preview, 'facts' | 'odds' | 'warning'>
