import type { LegacyId } from '../../engine/legacies.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Setup } from '../../engine/module.ts'
import { checkPlayerCount } from '../../engine/setup.ts'
import { styleOf } from '../../engine/styles.ts'
import { gameModule } from '../../games/index.ts'
import { campaignLength, type Campaign } from '../../saves/campaign-record.ts'
import type { GameRecord } from '../../saves/records.ts'
import { partsFor } from '../match/parts.ts'
import { sameData } from '../match/same-data.ts'

/** Throws a Mistake unless this table can play every leg, and the games so far are those legs. */
export function verifyCampaign(campaign: Campaign, games: readonly Pick<GameRecord, 'snapshot'>[]): void {
  const { players, legs } = campaign
  const { min, max } = campaignLength
  if (legs.length < min || legs.length > max) throw new Mistake(`A campaign has ${min} to ${max} games.`)
  for (const [game, style] of players.flatMap(({ styles = {} }) => Object.entries(styles)))
    styleOf(gameModule(game).info, style)
  for (const { game, rules, pack, sides } of legs) {
    const { info } = gameModule(game)
    checkPlayerCount(info, players.length)
    const known = info.sides.map(({ id }) => id)
    partsFor(game, { sides: known.slice(0, players.length), rules, pack })
    const picked = sides.filter((side) => side !== null)
    const distinct = known.filter((side) => picked.includes(side))
    if (sides.length !== players.length || distinct.length !== picked.length) {
      throw new Mistake('The sides of a campaign game do not fit its players.')
    }
  }
  games.forEach(({ snapshot }, index) => {
    const leg = at(legs, index)
    const seated = leg.sides.every((side) => side !== null && snapshot.setup.sides.includes(side))
    const fits = seated && snapshot.game === leg.game && snapshot.seats.length === players.length
    const inOrder = snapshot.outcome !== null || index === games.length - 1
    if (!fits || !inOrder) throw new Mistake(`Game ${index + 1} does not belong to the campaign.`)
  })
  const stray = legs.findIndex((_, leg) => !legaciesFit(campaign, leg, games[leg]?.snapshot.setup))
  if (stray >= 0) throw new Mistake(`The legacies of game ${stray + 1} do not fit the campaign.`)
}

/** Each player has taken one at most since the game before, and a game that is dealt was dealt with them. */
function legaciesFit({ players, legs, legacies }: Campaign, leg: number, dealt: Setup | undefined): boolean {
  const { sides, legacies: held } = at(legs, leg)
  if (!legacies || leg === 0) return !held && !dealt?.legacies
  if (!held) return !dealt
  const before = at(legs, leg - 1).legacies
  const isNew = (player: number) => (id: LegacyId) => !before?.[player]?.includes(id)
  const grewByOne = held.every((ids, player) => (ids ?? []).filter(isNew(player)).length <= 1)
  if (held.length !== players.length || !grewByOne) return false
  if (!dealt) return true
  const bySeat = dealt.sides.map((side) => held[sides.indexOf(side)])
  return sameData(bySeat, dealt.legacies ?? null)
}
