import { at, range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { BackupFile } from '../../saves/backup-file.ts'
import { listBackups, type Backup } from '../../saves/backups.ts'
import { saveFormat } from '../../saves/format.ts'
import { campaignLength, type Campaign } from '../../saves/campaign-record.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import { verifyCampaign } from '../library/verify-campaign.ts'
import { pageOf } from './series.ts'

/** What a damaged campaign can become: its row from the newest backup that fits its games, or else what they show. */
export function mendedCampaign(
  saves: Saves,
  id: string,
): { campaign: Campaign; source: 'backup' | 'games' } | null {
  const played = saves.gameList.legsOf(id)
  const games = played.flatMap((game) => saves.history.latest(game.id) ?? [])
  if (games.length < played.length) return null
  const fitted = (draft: () => Campaign | null) => {
    try {
      const found = draft()
      if (!found) return null
      const campaign = withLegacies(withPicks(found, games), games)
      verifyCampaign(
        campaign,
        games.map((snapshot) => ({ snapshot })),
      )
      pageOf(id, campaign, played)
      return campaign
    } catch (error) {
      if (error instanceof Mistake) return null
      throw error
    }
  }
  for (const backup of listBackups(saves.dataDir)) {
    const campaign = fitted(() => campaignIn(backup, saves, id))
    if (campaign) return { campaign, source: 'backup' }
  }
  const name = played[0]?.name.replace(/ \(game 1\)$/, '')
  const campaign = fitted(() => (name ? fromGames(name, games) : null))
  return campaign && { campaign, source: 'games' }
}

function campaignIn(backup: Backup, { campaigns }: Saves, id: string): Campaign | null {
  const file = new BackupFile(backup)
  try {
    const [row] = file.rows<{ data: Buffer }>('SELECT data FROM campaigns WHERE id = ?', id)
    return row ? campaigns.unpack(row.data) : null
  } finally {
    file.close()
  }
}

/** The games that were still to come are unknown. */
function fromGames(name: string, games: readonly Snapshot[]): Campaign {
  const { game: first, seats, seed, openHands } = at(games, 0)
  const players = seats.map(({ name, bot, style, person, lan }) => ({
    name,
    bot: person ? null : bot,
    ...(style && { styles: { [first]: style } }),
    lan,
  }))
  const legs = range(Math.max(campaignLength.min, games.length)).map((leg) => {
    const { game, setup } = games[leg] ?? at(games, 0)
    const { rules, pack } = setup
    return { game, rules, ...(pack === undefined ? {} : { pack }), sides: players.map(() => null) }
  })
  return { format: saveFormat, name, seed, players, openHands, legs }
}

/** Each game that has been dealt shows who took which side, so long as no two players share a name. */
function withPicks(campaign: Campaign, games: readonly Snapshot[]): Campaign {
  const legs = campaign.legs.map((leg, index) => {
    const game = games[index]
    if (!game || !leg.sides.includes(null)) return leg
    const sideOf = (name: string) => game.setup.sides[game.seats.findIndex((seat) => seat.name === name)]
    return { ...leg, sides: campaign.players.map(({ name }) => sideOf(name) ?? null) }
  })
  return { ...campaign, legs }
}

/** It also shows who held which legacies. */
function withLegacies(campaign: Campaign, games: readonly Snapshot[]): Campaign {
  if (!games.some(({ setup }) => setup.legacies)) return campaign
  const legs = campaign.legs.map((leg, index) => {
    const { sides = [], legacies } = games[index]?.setup ?? {}
    if (!legacies) return leg
    return { ...leg, legacies: leg.sides.map((side) => legacies[sides.indexOf(side ?? '')] ?? null) }
  })
  return { ...campaign, legacies: true, legs }
}
