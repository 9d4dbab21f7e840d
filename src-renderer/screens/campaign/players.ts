import type { CampaignPage } from '../../../src-main/host/messages/campaign.ts'
import { inHalves, listed } from '../../ui/words.ts'

/** Nations change hands from game to game, so a campaign gives each player a colour of its own. */
const colours = ['#6fb1ff', '#ff9d76', '#6fd6b0', '#c9a2ff', '#f28fc0', '#d3dc6a']

export function colourOf(player: number): string {
  return colours[player % colours.length] ?? 'grey'
}

export function marksOf({ players }: CampaignPage): { name: string; colour: string }[] {
  return players.map(({ name }, player) => ({ name, colour: colourOf(player) }))
}

/** The leader first. */
export function ranked({ players, next }: CampaignPage) {
  return players
    .map((each, player) => ({
      ...each,
      player,
      won: next.kind === 'over' && next.champions.includes(player),
    }))
    .sort((one, other) => one.place - other.place)
}

/** Where a campaign stands, in a few words. */
export function stageOf({ players, legs, next }: CampaignPage): string {
  if (next.kind !== 'over') return `Game ${next.leg + 1} of ${legs.length}`
  const names = listed(next.champions.map((player) => players[player]?.name ?? ''))
  return next.champions.length > 1 ? `${names} share the title` : `${names} is the champion`
}

/** The same, with who leads once anyone has scored. */
export function standingOf(page: CampaignPage): string {
  const [leader, ...tied] = page.players.filter(({ place, points }) => place === 0 && points > 0)
  if (!leader) return stageOf(page)
  const lead = tied.length > 0 ? 'the lead is shared' : `${leader.name} leads`
  return `${stageOf(page)} · ${lead} with ${inHalves(leader.points)}`
}

/** Whose pick the campaign is waiting for, and of what. */
export function pickDue(page: CampaignPage | null | undefined) {
  const next = page?.next
  if (next?.kind !== 'pick' && next?.kind !== 'legacy') return null
  const { name = '', lan = false } = page?.players[next.player] ?? {}
  return {
    player: next.player,
    name,
    lan,
    news: `${name} is picking a ${next.kind === 'pick' ? 'nation' : 'legacy'}.`,
  }
}
