import { viewDeck, type DeckView } from '../../../engine/deck.ts'
import type { Viewer } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { CrisisId } from '../content/crises.ts'
import type { DevelopmentId } from '../content/developments.ts'
import type { Ruleset } from './ruleset.ts'
import type { State, Trade, World } from './state.ts'

export interface View extends World {
  viewer: Viewer
  /** The viewer's own. A spectator's is empty. */
  hand: DevelopmentId[]
  handSizes: number[]
  /** The Crises that the viewer has looked at, the next to be flipped first. */
  foreseen: CrisisId[]
  /** Null for all but the two parties. */
  trade: Trade | null
  developmentDeck: DeckView
  crisisDeck: DeckView
}

/** A view that can stand as an `Actor`. Bots, standing orders and prompts work from one. */
export interface ActorView extends View {
  ruleset: Ruleset
}

export function withRuleset(ruleset: Ruleset, view: View): ActorView {
  return { ruleset, ...view }
}

export function view(state: State, viewer: Viewer): View {
  const seated = viewer !== 'spectator'
  const seen: View = {
    turn: state.turn,
    lastTurn: state.lastTurn,
    phase: state.phase,
    seat: state.seat,
    decision: state.decision,
    agenda: state.agenda,
    players: state.players,
    globals: state.globals,
    viewer,
    hand: seated ? at(state.hands, viewer) : [],
    handSizes: state.hands.map((hand) => hand.length),
    foreseen: seated ? topCrises(state, at(state.players, viewer).foresight) : [],
    trade: isTrading(state, viewer) ? state.trade : null,
    developmentDeck: viewDeck(state.developmentDeck),
    crisisDeck: viewDeck(state.crisisDeck),
  }
  if (state.stopped) seen.stopped = true
  return seen
}

export function topCrises({ crisisDeck: { pile } }: State, count: number): CrisisId[] {
  return pile.slice(pile.length - count).reverse()
}

function isTrading({ decision, seat }: World, viewer: Viewer): boolean {
  return decision !== null && 'rival' in decision && (viewer === seat || viewer === decision.rival)
}
