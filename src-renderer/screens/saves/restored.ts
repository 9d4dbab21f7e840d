import type { Restored } from '../../../src-main/host/messages/library.ts'
import { counted } from '../../ui/words.ts'

/** What a restore brought back, in words. */
export function restoredText({
  games,
  campaigns = 0,
  careerGames = 0,
  unreadable,
}: Partial<Restored> & { games: number }): string {
  const what = counted(games, 'game') + (campaigns > 0 ? ` and ${counted(campaigns, 'campaign')}` : '')
  const missed = unreadable ? ` ${unreadable} could not be read from it.` : ''
  if (games + campaigns > 0) return `Restored ${what} from the backup.${missed}`
  if (careerGames > 0) return `Restored ${counted(careerGames, 'game')} to the career.${missed}`
  return `No games came back.${missed || ' This backup holds nothing that you lack.'}`
}
