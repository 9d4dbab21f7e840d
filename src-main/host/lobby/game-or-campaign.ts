import { at } from '../../engine/lists.ts'
import { hasConceded, isPuzzleRival } from '../../saves/marks.ts'
import type { Saves } from '../../saves/saves.ts'
import type { CampaignRunner } from '../campaign/runner.ts'
import type { CampaignPage } from '../messages/campaign.ts'
import type { LobbyPage, LobbyPlayer } from '../messages/lobby.ts'

/** What guests gather for: one game, dealt or not, or a campaign and whichever of its games was dealt last. */
export interface GameOrCampaign extends Omit<LobbyPage, 'players' | 'guests' | 'awaited' | 'waitingFor'> {
  players: Omit<LobbyPlayer, 'guest' | 'ready'>[]
}

/** Takes the id of a game or of a campaign. A campaign's game stands for its campaign. */
export function gameOrCampaignOf(
  { campaigns, slots }: Saves,
  runner: CampaignRunner,
  id: string,
): GameOrCampaign {
  const series = campaigns.has(id) ? id : slots.label(id).place?.campaign
  if (series) return campaignOf(slots, runner.page(series))
  const { name, snapshot } = slots.load(id)
  const players = snapshot.seats.map(({ name, bot, style, person, lan }, seat) => ({
    name,
    seat,
    side: at(snapshot.setup.sides, seat),
    bot: person && snapshot.outcome ? null : bot,
    ...(style && { style }),
    ...(isPuzzleRival(snapshot, seat) && { puzzleRival: true as const }),
    ...(!snapshot.outcome && hasConceded(snapshot, seat) && { conceded: true as const }),
    place: placeOf(person, lan),
  }))
  const { game, outcome, clock = null } = snapshot
  return { id, name, game, slot: id, isInPlay: !outcome, campaign: null, undealt: null, clock, players }
}

function campaignOf(slots: Saves['slots'], campaign: CampaignPage): GameOrCampaign {
  const leg = campaign.legs.findLast(({ slot }) => slot !== null)
  const snapshot = leg?.slot ? slots.load(leg.slot).snapshot : null
  const isInPlay = campaign.next.kind === 'play'
  const players = campaign.players.map(({ name, bot, styles, lan }, player) => {
    const side = leg?.sides[player]?.id ?? null
    const seat = snapshot?.setup.sides.findIndex((each) => each === side) ?? null
    const isPlaying = isInPlay && snapshot && seat !== null
    const style = styles?.[(leg ?? at(campaign.legs, 0)).game]
    return {
      name,
      seat,
      side,
      bot: isPlaying ? at(snapshot.seats, seat).bot : bot,
      ...(style && { style }),
      ...(isPlaying && hasConceded(snapshot, seat) && { conceded: true as const }),
      place: placeOf(!bot, lan),
    }
  })
  const { id, name } = campaign
  return {
    id,
    name,
    game: leg?.game ?? null,
    slot: leg?.slot ?? null,
    isInPlay,
    campaign,
    undealt: null,
    clock: snapshot?.clock ?? null,
    players,
  }
}

export function placeOf(person: boolean, lan: boolean): LobbyPlayer['place'] {
  if (!person) return 'bot'
  return lan ? 'lan' : 'desktop'
}
