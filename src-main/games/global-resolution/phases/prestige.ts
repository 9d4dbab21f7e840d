import { lowestScore } from '../data/stats.ts'
import { change, type Play } from '../play.ts'
import { activePlayer } from '../world.ts'

export function gainPrestige(play: Play): null {
  const { seat } = play.state
  play.log?.push({ type: 'prestige', seat, source: 'prestige', changes: [] })
  change(play, seat, 'prestige', lowestScore(activePlayer(play.state)))
  return null
}
