import type { Level } from '../../engine/levels.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Guest } from '../../saves/guests.ts'
import type { CampaignRunner } from '../campaign/runner.ts'
import type { Matches } from '../match/matches.ts'
import { readAlike } from '../match/names.ts'
import type { LobbyPage } from '../messages/lobby.ts'
import type { Lobby } from './lobby.ts'
import { nameWhileFree, nameWithGuest } from './seat-names.ts'
import type { Undealt } from './undealt.ts'

interface SeatChange {
  lan: boolean
  /** Null for the name of a free seat. */
  name?: string | null
  /** The seat has a new holder, so a bot that stood in gives it up. */
  isTaken?: true
}

/**
 * Shows people to their seats at an open table. Each change is told in the game's log before the seat
 * changes hands, so that a disk that refuses the line shows nobody a hand.
 */
export class SeatChanges {
  readonly #lobby: Lobby
  readonly #matches: Matches
  readonly #campaigns: CampaignRunner
  readonly #undealt: Undealt

  constructor(lobby: Lobby, matches: Matches, campaigns: CampaignRunner, undealt: Undealt) {
    this.#lobby = lobby
    this.#matches = matches
    this.#campaigns = campaigns
    this.#undealt = undealt
  }

  sit(player: number, guest: Guest): void {
    const holder = this.#lobby.holder(player)
    if (holder?.id === guest.id) return
    if (holder || this.#person(player).place !== 'lan') throw new Mistake('That seat is taken.')
    this.#give(player, guest)
  }

  stand(player: number, guest: Guest): void {
    if (this.#lobby.holder(player)?.id !== guest.id) throw new Mistake('That seat is not yours.')
    this.#vacate(player, (seat) => `${guest.name} gave up ${seat}’s seat.`)
  }

  /** Sends a guest away. A bot that stands in for them plays on until the seat is taken. */
  remove(id: string): void {
    const name = this.#lobby.guest(id)?.name
    this.#lobby.page()?.players.forEach(({ guest }, player) => {
      if (name && guest === id)
        this.#vacate(player, (seat) => `The host removed ${name}, and ${seat}’s seat is free.`)
    })
    this.#lobby.remove(id)
  }

  /** Gives a person's seat to a guest, or with null leaves it free for any. */
  assign(player: number, guestId: string | null): void {
    const guest = guestId === null ? null : this.#lobby.guest(guestId)
    if (guestId !== null && !guest) throw new Mistake('That guest is no longer at the table.')
    const { name } = this.#person(player)
    if (guest) {
      this.#give(player, guest, `The host gave ${name}’s seat to ${guest.name}.`)
      return
    }
    this.#reseat(player, { lan: true }, `${name}’s seat is free for a guest on the LAN.`)
    this.#lobby.setHolder(player, null)
  }

  bringToDesktop(player: number): void {
    const { name, place } = this.#person(player)
    if (place === 'desktop') return
    this.#reseat(player, { lan: false, isTaken: true }, `${name}’s seat is now played at the host’s desktop.`)
    this.#lobby.setHolder(player, null)
  }

  handOver(player: number, bot: Level | null): void {
    const playing = this.#playing(player)
    if (!playing) throw new Mistake('No game is being played.')
    playing.match.handOver(playing.seat, bot)
  }

  /** For a rematch: a seat that changed hands after the last game still has the name that it was played under. */
  nameAfterGuests(): void {
    this.#lobby.page()?.players.forEach(({ name }, player) => {
      const guest = this.#lobby.holder(player)
      if (guest && nameWithGuest(this.#page, player, guest) !== name) this.#give(player, guest)
    })
  }

  get #page(): LobbyPage {
    const page = this.#lobby.page()
    if (!page) throw new Mistake('No game is open to the LAN.')
    return page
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

  #give(player: number, guest: Guest, note?: string): void {
    // The host may have written the guest's name on some other seat, which is still free.
    this.#page.players.forEach(({ name, place, guest: holder, conceded }, other) => {
      if (other === player || place !== 'lan' || holder || conceded || !readAlike(name, guest.name)) return
      const renamed = `The free seat that was ${name}’s is now ${nameWhileFree(this.#page, other)}’s.`
      this.#reseat(other, { lan: true, name: null }, renamed)
    })
    const { name } = this.#person(player)
    const took = name === guest.name ? `${name} took their seat on the LAN.` : note
    const change = { lan: true, name: nameWithGuest(this.#page, player, guest), isTaken: true } as const
    this.#reseat(player, change, took ?? `${guest.name} took ${name}’s seat.`)
    this.#lobby.setHolder(player, guest)
    this.#setCurtain(player, false)
  }

  #vacate(player: number, note: (seatName: string) => string): void {
    this.#reseat(player, { lan: true, name: null }, note(nameWhileFree(this.#page, player)))
    this.#lobby.setHolder(player, null)
  }

  /** Before a seat leaves a guest's device. Whoever is left alone there may not be the one who is holding it. */
  #curtainLastHandBeside(player: number): void {
    const holder = this.#lobby.holder(player)?.id
    const [last, ...more] = this.#page.players.flatMap(({ guest }, other) =>
      other !== player && guest === holder ? [other] : [],
    )
    if (last !== undefined && more.length === 0) this.#setCurtain(last, true)
  }

  #setCurtain(player: number, hangs: boolean): void {
    const playing = this.#page.isInPlay ? this.#playing(player) : null
    playing?.match.setCurtain(playing.seat, hangs)
  }

  /** A game or a campaign that is over keeps the names that it was won under. */
  #reseat(player: number, { lan, name: wanted, isTaken }: SeatChange, note: string): void {
    const page = this.#page
    const { id, campaign, undealt, isInPlay } = page
    if (undealt) {
      this.#undealt.reseat(id, player, { lan, ...(wanted !== undefined && { name: wanted ?? undefined }) })
      return
    }
    this.#curtainLastHandBeside(player)
    const name = wanted === null ? nameWhileFree(page, player) : (wanted ?? this.#person(player).name)
    const playing = this.#playing(player)
    const inPlay = isInPlay && { name, ...(isTaken && { bot: null }) }
    playing?.match.reseat(playing.seat, { lan, ...inPlay }, note)
    if (campaign) this.#campaigns.reseat(id, player, { lan, ...(campaign.next.kind !== 'over' && { name }) })
  }
}
