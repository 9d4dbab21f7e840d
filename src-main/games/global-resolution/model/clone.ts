import { cloneDeck } from '../../../engine/deck.ts'
import type { GlobalCrisis, Player, State, Trade, World } from './state.ts'

type Cards = Omit<State, keyof World>

export function clone(state: State): State {
  return copyWorld(state, {
    hands: state.hands.map((hand) => hand.slice()),
    trade: state.trade && cloneTrade(state.trade),
    developmentDeck: cloneDeck(state.developmentDeck),
    crisisDeck: cloneDeck(state.crisisDeck),
  })
}

/** A state made of these cards and a copy of all that is public. */
export function copyWorld(world: World, cards: Cards): State {
  const state: State = {
    turn: world.turn,
    lastTurn: world.lastTurn,
    phase: world.phase,
    seat: world.seat,
    decision: world.decision && { ...world.decision },
    agenda: world.agenda.slice(),
    players: world.players.map(clonePlayer),
    globals: world.globals.map(cloneGlobal),
    hands: cards.hands,
    trade: cards.trade,
    developmentDeck: cards.developmentDeck,
    crisisDeck: cards.crisisDeck,
  }
  if (world.stopped) state.stopped = true
  return state
}

export function cloneTrade({ offered, wants, returned }: Trade): Trade {
  return { offered: offered.slice(), wants, returned: returned.slice() }
}

function clonePlayer(player: Player): Player {
  return { ...player, crises: player.crises.map((crisis) => ({ ...crisis })) }
}

function cloneGlobal(crisis: GlobalCrisis): GlobalCrisis {
  return crisis.type === 'peace' ? { ...crisis, bonuses: crisis.bonuses.slice() } : { ...crisis }
}
