import { activeHand, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { Decision, State, Trade } from '../../model/state.ts'

export function askForOffer({ state }: Play): Decision | null {
  return activePlayer(state).offers > 0 && activeHand(state).length > 0 ? { kind: 'offer' } : null
}

export function openTrade({ trade }: State): Trade {
  if (!trade) throw new Error('No trade is open.')
  return trade
}

export function closeTrade(play: Play): Decision | null {
  const proposer = activePlayer(play.state)
  if (proposer.recentOffers !== undefined) proposer.recentOffers++
  play.state.trade = null
  return askForOffer(play)
}
