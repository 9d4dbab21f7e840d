import { TOLLS } from '../../content/decision-lists.ts'
import { HAND_LIMIT } from '../../content/limits.ts'
import { activeHand, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { Decision } from '../../model/state.ts'
import { countDown } from '../crises/economic.ts'
import { nextOnAgenda } from '../crises/respond.ts'
import { takeToll } from '../crises/row.ts'
import { askToDiscard } from './discard.ts'

/** Disaster payments, losses, timers, discards. The last turn has only the losses and timers. */
export function beginEnd(play: Play): Decision | null {
  const { state } = play
  if (state.turn < state.lastTurn) {
    for (const { type, card } of activePlayer(state).crises) if (type === 'disaster') state.agenda.push(card)
  }
  return continueEnd(play)
}

export function continueEnd(play: Play): Decision | null {
  const payment = nextOnAgenda(play)
  if (payment) return payment
  const { state } = play
  const crises = activePlayer(state).crises.slice()
  for (const { type, card } of crises) {
    if (type === 'disaster' || type === 'economic') takeToll(play, card, TOLLS[type])
  }
  for (const crisis of crises) if (crisis.type === 'economic') countDown(play, crisis)
  return state.turn < state.lastTurn ? askToDiscard(play, activeHand(state).length - HAND_LIMIT) : null
}
