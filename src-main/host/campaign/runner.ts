import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Pause } from '../../engine/pause.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import { saveFormat } from '../../saves/format.ts'
import type { Paging } from '../../saves/order.ts'
import type { Campaign } from '../../saves/campaign-record.ts'
import type { Saves } from '../../saves/saves.ts'
import type { LegacyChoice, NewCampaign } from '../messages/inputs.ts'
import type { Matches } from '../match/matches.ts'
import { checkPeople, freshSeed, packed } from '../match/new-game.ts'
import { verifyCampaign } from '../library/verify-campaign.ts'
import type { CampaignCard, CampaignHealth, CampaignPage } from '../messages/campaign.ts'
import { entrants } from './entrants.ts'
import { mendedCampaign } from './mending.ts'
import { pageOf, Series } from './series.ts'

/** Runs campaigns. Each change reads and writes in one transaction, so two windows cannot deal a game twice. */
export class CampaignRunner {
  readonly #saves: Saves
  readonly #matches: Matches
  readonly #onChange: () => void

  constructor(saves: Saves, matches: Matches, onChange: () => void) {
    this.#onChange = onChange
    this.#saves = saves
    this.#matches = matches
  }

  start({ name, players, legs, openHands = false, legacies }: NewCampaign): string {
    const seed = freshSeed()
    const campaign: Campaign = {
      format: saveFormat,
      name,
      seed,
      players: entrants(players, seed),
      openHands,
      ...(legacies && { legacies }),
      legs: legs.map(({ game, rules, pack }) => ({
        game,
        rules,
        ...packed(game, pack),
        ...(pack && { packName: pack.name }),
        sides: players.map(() => null),
      })),
    }
    verifyCampaign(campaign, [])
    checkPeople(players)
    return this.#saves.campaigns.add(campaign)
  }

  list(paging: Paging = {}): CampaignCard[] {
    return this.#saves.campaigns
      .list(paging)
      .map((card) => ({ ...card, page: unlessDamaged(() => this.page(card.id)) }))
  }

  /** The first few that are not over. Any number of finished ones may stand before them, so it goes in turns. */
  async inProgress(limit: number, pause: Pause): Promise<CampaignPage[]> {
    const pages: CampaignPage[] = []
    for (const { id } of this.#saves.campaigns.list()) {
      if (pages.length >= limit) break
      await pause()
      const page = this.has(id) ? unlessDamaged(() => this.page(id)) : null
      if (page && page.next.kind !== 'over') pages.push(page)
    }
    return pages
  }

  has(id: string): boolean {
    return this.#saves.campaigns.has(id)
  }

  examine(id: string): CampaignHealth {
    const damaged = !unlessDamaged(() => this.page(id))
    return { damaged, repair: damaged ? (mendedCampaign(this.#saves, id)?.source ?? null) : null }
  }

  repair(id: string): void {
    if (unlessDamaged(() => this.page(id))) throw new Mistake('This campaign is not damaged.')
    const mended = mendedCampaign(this.#saves, id)
    if (!mended) throw new Mistake('This campaign cannot be mended.')
    this.#saves.campaigns.mend(id, mended.campaign)
    this.#onChange()
  }

  page(id: string): CampaignPage {
    const { db, campaigns, gameList } = this.#saves
    return db.read(() => pageOf(id, campaigns.load(id), gameList.legsOf(id)))
  }

  pick(id: string, player: number, side: string): CampaignPage {
    return this.#change(id, (series) => series.pick(player, side))
  }

  takeLegacy(id: string, player: number, choice: LegacyChoice): CampaignPage {
    return this.#change(id, (series) => series.takeLegacy(player, choice))
  }

  rename(id: string, name: string): CampaignPage {
    return this.#change(id, ({ campaign }) => (campaign.name = name))
  }

  /** Renames a person, or moves them between this desktop and the LAN for the games still to be dealt. */
  reseat(id: string, player: number, change: { lan: boolean; name?: string }): void {
    this.#change(id, ({ campaign }) => Object.assign(at(campaign.players, player), change))
  }

  /** The game to play now, which is dealt if it has not been, with the clock of the one before. */
  playOn(id: string): string {
    const { next } = this.#change(id, (series) => {
      const { next } = series
      if (next.kind !== 'deal') return
      const last = this.#saves.gameList.legsOf(id).at(-1)
      const clock = last && unlessDamaged(() => this.#saves.slots.load(last.id))?.snapshot.clock
      this.#saves.slots.add(series.dealLeg(next.leg, freshSeed(), clock), { campaign: id, leg: next.leg })
    })
    if (next.kind === 'play') return next.slot
    if (next.kind === 'over') throw new Mistake('This campaign is over.')
    throw new Mistake(`Not everyone has picked a ${next.kind === 'legacy' ? 'legacy' : 'nation'} yet.`)
  }

  setDeleted(id: string, deleted: boolean): void {
    this.#saves.campaigns.setDeleted(id, deleted)
    for (const game of this.#saves.gameList.legsOf(id)) this.#matches.refresh(game.id)
    this.#onChange()
  }

  #change(id: string, change: (series: Series) => unknown): CampaignPage {
    const page = this.#saves.db.write(() => {
      const series = this.#series(id)
      change(series)
      this.#saves.campaigns.put(id, series.campaign)
      return this.page(id)
    })
    this.#onChange()
    return page
  }

  #series(id: string): Series {
    return new Series(this.#saves.campaigns.load(id), this.#saves.gameList.legsOf(id))
  }
}
