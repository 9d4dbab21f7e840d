import type { Viewer } from '../../../engine/game.ts'
import { sum } from '../../../engine/lists.ts'
import type { Cards } from '../content/assets.ts'
import type { Corporation, Player, State, Table } from './state.ts'

export interface PlayerView extends Corporation {
  handSize: number
  /** Null for a rival's, until the game is over. */
  hand: Cards | null
}

export interface View extends Table {
  viewer: Viewer
  players: PlayerView[]
  assetDeckSize: number
  /** How many face-down companies lie above `seenCompanies`. */
  unseenCompanyCount: number
}

export function viewOf(state: State, viewer: Viewer): View {
  const over = state.stage.name === 'over'
  const view: View = {
    viewer,
    round: state.round,
    first: state.first,
    knocker: state.knocker,
    turn: state.turn,
    stage: state.stage,
    players: state.players.map((player, seat) => playerView(player, over || seat === viewer)),
    publicCompanies: state.publicCompanies,
    factories: state.factories,
    disasters: state.disasters,
    bank: state.bank,
    discard: state.discard,
    extras: state.extras,
    seenCompanies: state.seenCompanies,
    assetDeckSize: state.assetDeck.length,
    unseenCompanyCount: state.unseenCompanies.length,
  }
  if (state.lastRound) view.lastRound = state.lastRound
  if (state.stacks) view.stacks = state.stacks
  return view
}

function playerView(
  { market, companies, offices, debt, defaulted, hand }: Player,
  shown: boolean,
): PlayerView {
  return { market, companies, offices, debt, defaulted, handSize: sum(hand), hand: shown ? hand : null }
}
