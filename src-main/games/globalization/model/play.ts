import type { Chance } from '../../../engine/chance.ts'
import type { Log, Seat } from '../../../engine/game.ts'
import type { Cards } from '../content/assets.ts'
import type { Event } from './events.ts'
import { actor, handOf } from './queries.ts'
import type { Ruleset } from './ruleset.ts'
import type { State } from './state.ts'
import type { View } from './view.ts'

/** What each step of a turn works with. */
export interface Play {
  ruleset: Ruleset
  state: State
  chance: Chance
  log: Log<Event>
}

/** The seat that is to act, with all that it knows. */
export interface Actor {
  ruleset: Ruleset
  view: View
  seat: Seat
  hand: Readonly<Cards>
}

export function actorOf(ruleset: Ruleset, view: View): Actor {
  const seat = actor(view)
  return { ruleset, view, seat, hand: handOf(view, seat) }
}
