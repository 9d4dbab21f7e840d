import type { Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Report } from '../../engine/report.ts'
import { tellAll } from '../match/listeners.ts'
import type { Match } from '../match/match.ts'
import type { Matches } from '../match/matches.ts'
import { unlessDamaged } from '../../saves/failures.ts'
import type { Guest, Guests } from '../../saves/guests.ts'
import { GuestList } from './guest-list.ts'
import { MatchWatch } from './match-watch.ts'
import type { GameOrCampaign } from './game-or-campaign.ts'
import type { LobbyPage } from '../messages/lobby.ts'
import { SeatClaims } from './seat-claims.ts'

/** The table that is open to the LAN. It keeps its guests, their seats and the game in step, and tells every page. */
export class Lobby {
  readonly #guests: Guests
  readonly #find: (id: string) => GameOrCampaign
  readonly #report: Report
  readonly #list: GuestList
  readonly #watch: MatchWatch
  readonly #listeners = new Set<() => void>()
  /** How many pages each guest has connected. */
  readonly #pages = new Map<string, number>()
  #claims: SeatClaims | null = null

  constructor(guests: Guests, matches: Matches, find: (id: string) => GameOrCampaign, report: Report) {
    this.#guests = guests
    this.#find = find
    this.#report = report
    this.#list = new GuestList(guests)
    this.#watch = new MatchWatch(matches, {
      onOutline: () => this.refresh(),
      onAwaited: () => this.#tell(),
    })
  }

  get code(): string | null {
    return this.#list.party?.code ?? null
  }

  get screenCode(): string | null {
    return this.#list.party?.screenCode ?? null
  }

  get gameOrCampaign(): GameOrCampaign | null {
    return this.#claims?.gameOrCampaign ?? null
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Takes the id of a game or of a campaign, or null for whatever was left open. */
  open(id: string | null): void {
    this.#list.open(id === null ? null : this.#find(id).id)
    this.refresh()
  }

  /** Brings guests who came before there was a game to this game or campaign, if it has a seat for them. */
  offer(id: string): void {
    if (!this.code || this.gameOrCampaign) return
    // The games of a damaged campaign still open.
    if (unlessDamaged(() => this.#find(id))?.players.some(({ place }) => place === 'lan')) this.open(id)
  }

  /** A game that is dealt, or dealt again, keeps its people in their seats and takes an open table along. */
  carryOver(from: string, to: string, seatOf = (player: number) => player): void {
    const claims = Object.entries(this.#guests.claims(from)).map(
      ([player, guest]) => [seatOf(Number(player)), guest] as const,
    )
    if (claims.length > 0) this.#guests.putClaims(to, Object.fromEntries(claims))
    if (this.gameOrCampaign?.id === from) this.open(to)
  }

  /** The code and the spectators are forgotten. Those who hold seats keep them for next time. */
  close(): void {
    // First, so that a disk that refuses the change cannot keep the table open.
    this.suspend()
    this.#guests.putParty(null)
  }

  suspend(): void {
    this.#list.suspend()
    this.refresh()
  }

  admit(guest: Guest, code: string, address: string): void {
    this.#list.admit(guest, code, address)
    this.#tell()
  }

  admitScreen(code: string, address: string): string {
    return this.#list.admitScreen(code, address)
  }

  /** It tells the host, who may deal without it. It lapses with the deal, and with any change of the guest's seats. */
  setReady(guest: string, isReady: boolean): void {
    const page = this.page()
    if (!page?.players.some((player) => player.guest === guest)) throw new Mistake('Take a seat first.')
    if (page.isInPlay) throw new Mistake('The game has begun.')
    this.#list.setReady(guest, this.#nextDeal, isReady)
    this.#tell()
  }

  /** Their seats must have been freed. */
  remove(guest: string): void {
    this.#list.remove(guest)
    this.#tell()
  }

  /** Null unless they are let in. */
  guest(id: string): Guest | null {
    return this.#list.party?.guests.find((guest) => guest.id === id) ?? null
  }

  /** Counts a guest's page as here, until the function that it returns is called. */
  arrive(id: string): () => void {
    const count = (change: number) => {
      const pages = (this.#pages.get(id) ?? 0) + change
      if (pages > 0) this.#pages.set(id, pages)
      else this.#pages.delete(id)
      if (this.guest(id)) this.#tell()
    }
    count(1)
    return () => count(-1)
  }

  /** A claim counts only while its guest is let in. */
  holder(player: number): Guest | null {
    const claimant = this.#claims?.holder(player)
    return claimant ? this.guest(claimant.id) : null
  }

  setHolder(player: number, guest: Guest | null): void {
    if (!this.#claims) throw new Mistake('No game is open to the LAN.')
    const changed = [this.holder(player), guest].flatMap((each) => each?.id ?? [])
    this.#claims.setHolder(player, guest)
    for (const id of changed) this.#list.setReady(id, this.#nextDeal, false)
    this.#tell()
  }

  seatsOf(guest: string, match: Match): Seat[] {
    return this.#claims?.seatsOf(guest, match) ?? []
  }

  /** The id of the guest who holds a seat of a game, if that is open to the LAN. */
  guestAt({ slot }: Match, seat: Seat): string | null {
    if (slot.id !== this.gameOrCampaign?.slot) return null
    return this.holder(this.gameOrCampaign.players.findIndex((player) => player.seat === seat))?.id ?? null
  }

  page(): LobbyPage | null {
    const { gameOrCampaign } = this
    if (!gameOrCampaign) return null
    return {
      ...gameOrCampaign,
      players: gameOrCampaign.players.map((each, player) => {
        const guest = this.holder(player)?.id ?? null
        return { ...each, guest, ready: guest !== null && this.#list.isReady(guest, this.#nextDeal) }
      }),
      guests: (this.#list.party?.guests ?? []).map((guest) => ({
        ...guest,
        here: this.#pages.has(guest.id),
      })),
      awaited: this.#watch.awaited,
      waitingFor: this.#watch.waitingFor,
    }
  }

  /** Reads the game or campaign again, and tells everyone. One that has been deleted leaves the table empty. */
  refresh(): void {
    const id = this.#list.party?.occasion
    try {
      this.#claims = id ? new SeatClaims(this.#guests, this.#find(id)) : null
      this.#watch.follow(this.gameOrCampaign?.slot ?? null)
    } catch (error) {
      if (!(error instanceof Mistake)) throw error
      this.#claims = null
      this.#watch.follow(null)
    }
    this.#tell()
  }

  /** Names the next deal by what came before it. */
  get #nextDeal(): string {
    return this.gameOrCampaign?.slot ?? this.gameOrCampaign?.id ?? ''
  }

  #tell(): void {
    tellAll(this.#listeners, this.#report)
  }
}
