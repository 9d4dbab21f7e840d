import { shuffle } from '../../src-main/engine/chance.ts'
import {
  cashIn,
  gather,
  perceivedValueIn,
  spread,
} from '../../src-main/games/globalization/content/assets.ts'

// Each deals afresh what the rules hide from a viewer. They work on the state and never through
// `view` or `imagine`, so a view that leaks cannot hide its leak from them.

function globalResolution(state, viewer, chance) {
  const { decision, trade } = state
  const inTrade = trade && (viewer === state.seat || viewer === decision.rival)
  const shown = inTrade ? [...trade.offered, ...trade.returned] : []
  const piles = [...state.hands.filter((_, seat) => seat !== viewer), state.developmentDeck.pile]
  const hidden = piles.flat().filter((card) => !shown.includes(card))
  const swaps = new Map(shuffle([...hidden], chance).map((card, index) => [hidden[index], card]))
  for (const pile of [...piles, ...(trade ? [trade.offered, trade.returned] : [])]) {
    pile.forEach((card, index) => (pile[index] = swaps.get(card) ?? card))
  }

  const { pile } = state.crisisDeck
  const seen = pile.splice(pile.length - (state.players[viewer]?.foresight ?? 0))
  state.crisisDeck.pile = [...shuffle(pile, chance), ...seen]
}

function globalization(state, viewer, chance) {
  // Hands are shown once the game is over.
  const rivals = state.stage.name === 'over' ? [] : state.players.filter((_, seat) => seat !== viewer)
  const hidden = shuffle([...rivals.flatMap(({ hand }) => spread(hand)), ...state.assetDeck], chance)
  for (const rival of rivals) rival.hand = gather(hidden.splice(0, spread(rival.hand).length))
  state.assetDeck = hidden
  shuffle(state.unseenCompanies, chance)
}

export const redealHidden = { 'global-resolution': globalResolution, globalization }

/** A bid shows that the bidder can pay it, so a deal that leaves them short is one that the viewer can rule out. */
export function fitsOpenBid(twin, state) {
  const bidder = state.stage?.high?.seat
  if (bidder === undefined) return true
  const means = ({ players }) =>
    cashIn(players[bidder].hand) + 25 * perceivedValueIn(players[bidder].hand).length
  return means(twin) >= means(state)
}
