import type { Seat } from '../../engine/game.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Report } from '../../engine/report.ts'
import { tellAll } from '../listeners.ts'
import type { Match } from '../match.ts'
import type { Matches } from '../matches.ts'
import type { Claims, Guest, GuestBook, Party } from './guest-book.ts'
import { Doorkeeper, newJoinCode } from './join-code.ts'
import type { Occasion } from './occasion.ts'
import type { Lobby } from './screens.ts'

/** Far more than can connect at once, so that a guest cannot grow the list without end. */
const mostGuests = 128

/** The table that is open to the LAN: what is being played, who is let in, and who is here. */
export class Gathering {
  readonly #book: GuestBook
  readonly #matches: Matches
  readonly #find: (id: string) => Occasion
  readonly #report: Report
  readonly #doorkeeper = new Doorkeeper()
  readonly #listeners = new Set<() => void>()
  /** How many pages each guest has connected. */
  readonly #pages = new Map<string, number>()
  #party: Party | null = null
  #occasion: Occasion | null = null
  #claims: Claims = {}
  #watched: { slot: string; stop: () => void } | null = null

  constructor(book: GuestBook, matches: Matches, find: (id: string) => Occasion, report: Report) {
    this.#book = book
    this.#matches = matches
    this.#find = find
    this.#report = report
  }

  get code(): string | null {
    return this.#party?.code ?? null
  }

  get occasion(): Occasion | null {
    return this.#occasion
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Opens for a game or campaign, or brings the guests to another. With null, takes up whatever was left open. */
  open(id: string | null): void {
    const party = this.#party ?? this.#book.party() ?? { code: newJoinCode(), occasion: null, guests: [] }
    const occasion = id === null ? party.occasion : this.#find(id).id
    // Those at the table now come along. Those who were at some other, days ago, must give the code.
    const guests = this.#party ? this.#guests() : occasion === party.occasion ? party.guests : []
    // Those who hold seats need no code, and must not be put out if the game is then deleted.
    const seated = occasion ? Object.values(this.#book.claims(occasion)) : []
    this.#keep({ ...party, occasion, guests: distinct([...seated, ...guests]) })
  }

  /** Brings guests who came before there was a game to this game or campaign, if it has a seat for them. */
  offer(id: string): void {
    if (this.#party && !this.#occasion && this.#find(id).players.some(({ place }) => place === 'lan'))
      this.open(id)
  }

  /** The code and the spectators are forgotten. Those who hold seats keep them for next time. */
  close(): void {
    // First, so that a disk that refuses the change cannot keep the table open.
    this.suspend()
    this.#book.putParty(null)
  }

  /** Leaves all as it is on disk, for a host that starts again. */
  suspend(): void {
    this.#party = null
    this.refresh()
  }

  admit(guest: Guest, code: string, address: string): void {
    const party = this.#open()
    this.#doorkeeper.check(address, code, party.code)
    const others = party.guests.filter(({ id }) => id !== guest.id)
    if (others.length >= mostGuests) throw new Mistake('This table has all the guests that it can take.')
    this.#keep({ ...party, guests: [...others, guest] })
  }

  /** The code changes too, or the guest could simply join again. */
  remove(guest: string): void {
    const party = this.#open()
    const kept = Object.entries(this.#claims).filter(([, { id }]) => id !== guest)
    if (this.#occasion) this.#book.putClaims(this.#occasion.id, Object.fromEntries(kept))
    this.#keep({ ...party, code: newJoinCode(), guests: party.guests.filter(({ id }) => id !== guest) })
  }

  /** Null unless they are let in. */
  guest(id: string): Guest | null {
    return this.#guests().find((guest) => guest.id === id) ?? null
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

  holder(player: number): Guest | null {
    return (this.#occasion?.players[player]?.place === 'lan' && this.#claims[player]) || null
  }

  setHolder(player: number, guest: Guest | null): void {
    if (!this.#occasion) throw new Mistake('No game is open to the LAN.')
    const others = Object.entries(this.#claims).filter(([each]) => each !== String(player))
    const guests = this.#guests()
    this.#book.putClaims(this.#occasion.id, Object.fromEntries(guest ? [...others, [player, guest]] : others))
    // Whoever lost the seat stays, as a spectator.
    this.#keep({ ...this.#open(), guests })
  }

  seatsOf(guest: string, { slot, snapshot }: Match): Seat[] {
    if (slot.id !== this.#occasion?.slot) return []
    return this.#occasion.players
      .flatMap(({ seat }, player) => (seat !== null && this.holder(player)?.id === guest ? [seat] : []))
      .filter((seat) => snapshot.seats[seat]?.lan)
  }

  /** A rematch keeps its people in their seats, and takes an open table along. */
  carryOver(from: string, to: string): void {
    const claims = this.#book.claims(from)
    if (Object.keys(claims).length > 0) this.#book.putClaims(to, claims)
    if (this.#occasion?.id === from) this.open(to)
  }

  lobby(): Lobby | null {
    if (!this.#occasion) return null
    return {
      ...this.#occasion,
      players: this.#occasion.players.map((each, player) => ({
        ...each,
        guest: this.holder(player)?.id ?? null,
      })),
      guests: this.#guests().map((guest) => ({ ...guest, here: this.#pages.has(guest.id) })),
    }
  }

  /** Reads the game or campaign again, and tells everyone. One that has been deleted leaves the table empty. */
  refresh(): void {
    const id = this.#party?.occasion
    try {
      this.#occasion = id ? this.#find(id) : null
      this.#watch(this.#occasion?.slot ?? null)
    } catch (error) {
      if (!(error instanceof Mistake)) throw error
      this.#occasion = null
      this.#watch(null)
    }
    this.#claims = this.#occasion ? this.#book.claims(this.#occasion.id) : {}
    this.#tell()
  }

  #open(): Party {
    if (!this.#party) throw new Mistake('The table is not open to the LAN.')
    return this.#party
  }

  #keep(party: Party): void {
    this.#book.putParty(party)
    this.#party = party
    this.refresh()
  }

  #guests(): Guest[] {
    return distinct([...Object.values(this.#claims), ...(this.#party?.guests ?? [])])
  }

  /** Holds the game open, so that its bots play on whoever is looking, and follows what the lobby shows of it. */
  #watch(slot: string | null): void {
    if (slot === (this.#watched?.slot ?? null)) return
    this.#watched?.stop()
    this.#watched = null
    if (!slot) return
    const match = this.#matches.acquire(slot)
    let shown = outline(match)
    const stopListening = match.listen(() => {
      const now = outline(match)
      if (now === shown) return
      shown = now
      this.refresh()
    })
    const stop = () => {
      stopListening()
      this.#matches.release(match)
    }
    this.#watched = { slot, stop }
  }

  #tell(): void {
    tellAll(this.#listeners, this.#report)
  }
}

/** A guest who is listed twice keeps the later name. */
function distinct(guests: Guest[]): Guest[] {
  return [...new Map(guests.map((guest) => [guest.id, guest])).values()]
}

function outline({ slot, snapshot, trouble }: Match): string {
  const seats = snapshot.seats.map(({ name, bot, lan }) => [name, bot, lan])
  return JSON.stringify([slot.name, seats, snapshot.outcome, trouble])
}
