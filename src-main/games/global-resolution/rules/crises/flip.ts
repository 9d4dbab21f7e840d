import { crisisCard, type CrisisId } from '../../content/crises.ts'
import { TOLLS } from '../../content/decision-lists.ts'
import { takeTopCard, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'
import type { CrisisDecision } from '../../model/state.ts'
import { flipDisaster } from './disaster.ts'
import { flipEconomicCrisis } from './economic.ts'
import { flipGlobal } from './global.ts'
import { closeCrisis, takeToll } from './row.ts'
import { flipWar } from './war.ts'

/** Turns over the top Crisis for the active player, and gives the decision that it calls for at once. */
export function flipCrisis(play: Play): CrisisDecision | null {
  const card = takeTopCard(play, 'crisis')
  if (card === null) return null
  for (const player of play.state.players) if (player.foresight > 0) player.foresight--
  play.log?.push({ type: 'flip', seat: play.state.seat, card, reveals: true })
  return meetCrisis(play, card)
}

function meetCrisis(play: Play, card: CrisisId): CrisisDecision | null {
  const { type } = crisisCard(card)
  switch (type) {
    case 'war':
      return flipWar(play, card)
    case 'disaster':
      return flipDisaster(play, card)
    case 'economic':
      return flipEconomicCrisis(play, card)
    case 'peace':
    case 'aid':
    case 'technology':
      return flipGlobal(play, card, type)
    case 'living':
    case 'crime':
      activePlayer(play.state).crises.push({ type, card, bonus: 0 })
      return { kind: type, card }
    case 'environment':
    case 'scandal':
      return { kind: type, card }
    case 'embarrassment':
      takeToll(play, card, TOLLS.embarrassment)
      closeCrisis(play, card, 'resolved')
      return null
  }
}
