import { Mistake } from '../../engine/mistake.ts'
import type { Guest } from '../../saves/guests.ts'
import type { CampaignRunner } from '../campaign/runner.ts'
import type { LegacyChoice } from '../messages/inputs.ts'
import type { Lobby } from './lobby.ts'
import type { Undealt } from './undealt.ts'

/** Guests' own choices of a nation, a colour or a legacy. */
export class SidePicks {
  readonly #lobby: Lobby
  readonly #campaigns: CampaignRunner
  readonly #undealt: Undealt

  constructor(lobby: Lobby, campaigns: CampaignRunner, undealt: Undealt) {
    this.#lobby = lobby
    this.#campaigns = campaigns
    this.#undealt = undealt
  }

  /** For a place in the campaign that the guest holds, when its pick is due. */
  pick(guest: Guest, player: number, side: string): void {
    this.#campaigns.pick(this.#campaignOf(guest, player), player, side)
  }

  takeLegacy(guest: Guest, player: number, choice: LegacyChoice): void {
    this.#campaigns.takeLegacy(this.#campaignOf(guest, player), player, choice)
  }

  /** Before the deal. A bot or a free seat gives its side up, but another person does not. Null draws a lot. */
  choose(guest: Guest, player: number, side: string | null): void {
    const page = this.#lobby.page()
    if (page?.players[player]?.guest !== guest.id) throw new Mistake('That seat is not yours.')
    const holder = page.players.find((other) => side !== null && other.side === side)
    const isAnothers = holder?.place === 'desktop' || (holder?.guest && holder.guest !== guest.id)
    if (page.undealt && isAnothers) throw new Mistake(`${holder.name} has chosen that one.`)
    this.#undealt.giveSide(page.id, player, side)
  }

  #campaignOf(guest: Guest, player: number): string {
    const campaign = this.#lobby.gameOrCampaign?.campaign
    if (!campaign || this.#lobby.holder(player)?.id !== guest.id) throw new Mistake('It is not your pick.')
    return campaign.id
  }
}
