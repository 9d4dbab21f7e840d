import type { Chance } from './chance.ts'
import type { Start } from './start.ts'

/** A place at the table, counted from 0. */
export type Seat = number
export type Viewer = Seat | 'spectator'

export interface GameAction {
  type: string
}

export interface GameEvent {
  type: string
  /** Someone learned something hidden, so nothing up to here can be undone. */
  reveals?: boolean
  /** The part that only the named seats may read. */
  secret?: { seats: Seat[] }
  /** On the event that ends the game. The host corrects it for a concession or a stop. */
  winners?: Seat[]
}

/** Search passes null, and `log?.push(…)` then builds no event at all. */
export type Log<Event> = Event[] | null

export interface Result {
  winners: Seat[]
  scores: number[]
  /** For each seat, how many seats finished ahead of it. */
  places: number[]
  /** False when a round limit cut the game short. */
  playedOut: boolean
}

/** The data that a game is made of. All of it is plain JSON. */
export interface RuleTypes {
  state: unknown
  action: GameAction
  view: unknown
  event: GameEvent
}

export interface Game<T extends RuleTypes = RuleTypes> {
  /** Deals, and runs on to the first decision. */
  setup(chance: Chance, log: Log<T['event']>, start?: Start): T['state']
  /** Null once the game is over. */
  toAct(state: T['state']): Seat | null
  /** Counted from 1. A finished game stays in its last round. */
  round(state: T['state']): number
  /** A short list for bots, with every legal kind of action in it, and those of a kind together. */
  candidates(state: T['state']): T['action'][]
  /** The one judge of legality. Its reason rests only on what the acting seat knows. */
  refusal(state: T['state'], action: T['action']): string | null
  /** Mutates the state with a legal action, then runs on to the next real decision. */
  apply(state: T['state'], action: T['action'], chance: Chance, log: Log<T['event']>): void
  clone(state: T['state']): T['state']
  /** Built up from what the viewer knows. It may share arrays with the state: read it before the next `apply`. */
  view(state: T['state'], viewer: Viewer): T['view']
  /** A full state that fits all that the view's seat knows, and shares nothing with the view. */
  imagine(view: T['view'], chance: Chance): T['state']
  result(state: T['state']): Result | null
  /** What win shares are grouped by: a nation, or a place in the turn order. */
  position(state: T['state'], seat: Seat): string | number
}

/** The event as one viewer may read it. */
export function seenBy<Event extends GameEvent>(event: Event, viewer: Viewer): Event {
  if (!event.secret || (viewer !== 'spectator' && event.secret.seats.includes(viewer))) return event
  const seen = { ...event }
  delete seen.secret
  return seen
}
