import { gameModule } from '../../games/index.ts'
import type { Campaign } from '../../saves/campaign-record.ts'
import { withNamesApart } from '../match/names.ts'
import { stylesDrawn } from '../match/style-lots.ts'
import type { NewCampaign } from '../messages/inputs.ts'

/** A new campaign's players as they are stored, with every lot for a style drawn. */
export function entrants(players: NewCampaign['players'], seed: string): Campaign['players'] {
  const games = new Set(players.flatMap(({ styles = {} }) => Object.keys(styles)))
  const draws = [...games].map((game) => {
    const seats = players.map(({ bot, styles }) => ({ bot, style: styles?.[game] }))
    return { game, drawn: stylesDrawn(gameModule(game).info, seats, `${seed}/${game}`) }
  })
  return withNamesApart(players).map(({ name, bot, lan = false }, player) => {
    const styles: Record<string, string> = {}
    for (const { game, drawn } of draws) if (drawn[player]) styles[game] = drawn[player]
    return { name, bot, ...(Object.keys(styles).length > 0 && { styles }), lan: lan && !bot }
  })
}
