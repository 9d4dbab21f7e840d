import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { NewCampaign } from '../../../src-main/host/messages/inputs.ts'

type Holder = Omit<NewCampaign['players'][number], 'name'>

/** The rows of the New campaign form. */
export interface PlayerDraft {
  key: number
  name: string
  holder: Holder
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
  return { key: nextKey(players), name, holder: { bot } }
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
