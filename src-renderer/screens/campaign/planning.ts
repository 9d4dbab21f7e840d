import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { NewCampaign } from '../../../src-main/host/messages/inputs.ts'
import { byLot } from '../new-game/seating.ts'

type Holder = Pick<NewCampaign['players'][number], 'bot' | 'lan'>

/** The rows of the New campaign form. */
export interface PlayerDraft {
  key: number
  name: string
  holder: Holder
  /** Those that have been chosen, by game. The rest are drawn by lot. */
  styles: Record<string, string | null>
}
export type LegDraft = NewCampaign['legs'][number] & { key: number }

export const legLimits = { min: 2, max: 20 }

const rivalNames = ['Amara', 'Bruno', 'Chen', 'Dalia', 'Emil', 'Farah']

export function nextKey(rows: readonly { key: number }[]): number {
  return Math.max(-1, ...rows.map(({ key }) => key)) + 1
}

/** A bot with a name that nobody at the table has, at the level of the last one. */
export function newRival(players: readonly PlayerDraft[]): PlayerDraft {
  const name = rivalNames.find((free) => players.every((player) => player.name !== free)) ?? ''
  const bot = players.findLast(({ holder }) => holder.bot)?.holder.bot ?? 'normal'
  return { key: nextKey(players), name, holder: { bot }, styles: {} }
}

/** A player as the host is asked for it, in a campaign of these games. */
export function playerToSend(
  { name, holder, styles }: PlayerDraft,
  games: readonly GameInfo[],
): NewCampaign['players'][number] {
  const asked = games.map(({ id }) => [id, styleIn(id, styles)] as const)
  return { name, ...holder, ...(holder.bot && { styles: Object.fromEntries(asked) }) }
}

export function styleIn(game: string, { [game]: style = byLot }: PlayerDraft['styles']): string | null {
  return style
}

/** Of a campaign's games, the one that seats fewest. */
export function tightest(
  games: readonly GameInfo[],
  legs: readonly { game: string }[],
): GameInfo | undefined {
  return games
    .filter(({ id }) => legs.some(({ game }) => game === id))
    .sort((one, other) => one.players.max - other.players.max)[0]
}
