import { CARDS_DRAWN } from '../../content/limits.ts'
import { drawCards, type Play } from '../../model/play.ts'

export function drawOpportunities(play: Play): null {
  drawCards(play, play.state.seat, CARDS_DRAWN)
  return null
}
