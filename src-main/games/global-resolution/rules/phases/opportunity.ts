import { drawCards, type Play } from '../../model/play.ts'
import { perksOf } from '../../model/ruleset.ts'

export function drawOpportunities(play: Play): null {
  const { seat } = play.state
  drawCards(play, seat, perksOf(play.ruleset, seat).cardsDrawn)
  return null
}
