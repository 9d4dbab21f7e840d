import type { Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import { at } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import { gameModule } from '../../games/index.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { CampaignRunner } from '../campaign/runner.ts'
import type { Matches } from '../match/matches.ts'
import type { Lobby } from './lobby.ts'
import type { Guest } from '../../saves/guests.ts'

/**
 * Shows people to their seats at an open table. Each change is told in the game's log before the seat
 * changes hands, so that a disk that refuses the line shows nobody a hand.
 */
export class SeatChanges {
  readonly #lobby: Lobby
  readonly #matches: Matches
  readonly #campaigns: CampaignRunner

  constructor(lobby: Lobby, matches: Matches, campaigns: CampaignRunner) {
    this.#lobby = lobby
    this.#matches = matches
    this.#campaigns = campaigns
  }

  sit(player: number, guest: Guest): void {
    const holder = this.#lobby.holder(player)
    if (holder?.id === guest.id) return
    if (holder || this.#person(player).place !== 'lan') throw new Mistake('That seat is taken.')
    this.#nameAfter(player, guest, (name) => `${guest.name} took ${name}’s seat.`)
    this.#lobby.setHolder(player, guest)
  }

  /** Frees a guest's own seat. If it has their name, it gets its nation's or colour's back, for the next to take. */
  stand(player: number, guest: Guest): void {
    if (this.#lobby.holder(player)?.id !== guest.id) throw new Mistake('That seat is not yours.')
    const { name } = this.#person(player)
    const playing = this.#playing(player)
    const restored = playing && name === guest.name && this.#mayRename(playing.match.snapshot)
    const left = restored ? sideName(playing.match.snapshot, playing.seat) : name
    const seat = left === guest.name ? 'their seat' : `${left}’s seat`
    this.#reseat(player, { lan: true, name: left }, `${guest.name} gave up ${seat}.`)
    this.#lobby.setHolder(player, null)
  }

  /** Gives a person's seat to a guest, or with null leaves it free for any. */
  assign(player: number, guestId: string | null): void {
    const guest = guestId === null ? null : this.#lobby.guest(guestId)
    if (guestId !== null && !guest) throw new Mistake('That guest is no longer at the table.')
    const { name } = this.#person(player)
    this.#moveInCampaign(player, true)
    if (guest) this.#nameAfter(player, guest, (seat) => `The host gave ${seat}’s seat to ${guest.name}.`)
    else this.#reseat(player, { lan: true }, `${name}’s seat is free for a guest on the LAN.`)
    this.#lobby.setHolder(player, guest)
  }

  bringToDesktop(player: number): void {
    const { name, place } = this.#person(player)
    if (place === 'desktop') return
    this.#reseat(player, { lan: false }, `${name}’s seat is now played at the host’s desktop.`)
    this.#moveInCampaign(player, false)
    this.#lobby.setHolder(player, null)
  }

  handOver(player: number, bot: Level | null): void {
    const playing = this.#playing(player)
    if (!playing) throw new Mistake('No game is being played.')
    playing.match.handOver(playing.seat, bot)
  }

  /** A guest's pick of a nation, for a place in the campaign that they hold. */
  pick(guest: Guest, player: number, side: string): void {
    const campaign = this.#lobby.gameOrCampaign?.campaign
    if (!campaign || this.#lobby.holder(player)?.id !== guest.id) throw new Mistake('It is not your pick.')
    this.#campaigns.pick(campaign.id, player, side)
  }

  #person(player: number) {
    const found = this.#lobby.gameOrCampaign?.players[player]
    if (!found || found.place === 'bot') throw new Mistake('That is not a person’s seat at this table.')
    return found
  }

  #playing(player: number) {
    const { seat } = this.#person(player)
    const slot = this.#lobby.gameOrCampaign?.slot
    const match = slot ? this.#matches.peek(slot) : null
    return match && seat !== null ? { match, seat } : null
  }

  #moveInCampaign(player: number, lan: boolean): void {
    const campaign = this.#lobby.gameOrCampaign?.campaign
    if (campaign) this.#campaigns.move(campaign.id, player, lan)
  }

  #reseat(player: number, change: { lan: boolean; name?: string }, note: string): void {
    const playing = this.#playing(player)
    playing?.match.reseat(playing.seat, change, note)
  }

  /** A seat that still has the name of its nation or colour takes its guest's. */
  #nameAfter(player: number, guest: Guest, note: (seatName: string) => string): void {
    const { name } = this.#person(player)
    const snapshot = this.#playing(player)?.match.snapshot
    const renames = snapshot && this.#mayRename(snapshot) && wantsName(snapshot, name, guest.name)
    const told = name === guest.name ? `${name} took their seat on the LAN.` : note(name)
    this.#reseat(player, { lan: true, name: renames ? guest.name : name }, told)
  }

  /** A campaign's players keep their names from game to game, and a result keeps those that it was won under. */
  #mayRename({ outcome }: Snapshot): boolean {
    return !outcome && !this.#lobby.gameOrCampaign?.campaign
  }
}

function sideName({ game, setup }: Snapshot, seat: Seat): string {
  const seated = gameModule(game).info.sides.filter(({ id }) => setup.sides.includes(id))
  return at(seated, seat).name
}

function wantsName({ game, seats }: Snapshot, now: string, offered: string): boolean {
  const isSideName = gameModule(game).info.sides.some(({ name }) => name === now)
  return isSideName && seats.every(({ name }) => name !== offered)
}
