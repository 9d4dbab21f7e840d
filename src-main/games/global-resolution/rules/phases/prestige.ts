import { lowestScore } from '../../content/stats.ts'
import { change, type Play } from '../../model/play.ts'
import { activePlayer } from '../../model/queries.ts'

export function gainPrestige(play: Play): null {
  const { seat } = play.state
  play.log?.push({ type: 'prestige', seat, source: 'prestige', changes: [] })
  change(play, seat, 'prestige', lowestScore(activePlayer(play.state)))
  return null
}
