import { CARDS_DRAWN } from '../data/limits.ts'
import { drawCards, type Play } from '../play.ts'

export function drawOpportunities(play: Play): null {
  drawCards(play, play.state.seat, CARDS_DRAWN)
  return null
}
