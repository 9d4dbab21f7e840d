import { Mistake } from '../../engine/mistake.ts'
import type { Guest, Guests, Party } from '../../saves/guests.ts'
import { toldApart } from '../match/names.ts'
import { JoinCodeGuard, newJoinCode } from './join-code.ts'

/** Far more than can connect at once, so that a guest cannot grow the list without end. */
const mostGuests = 128

/** Whether the table is open, under what code, and whom it has let in. Each change is stored before it counts. */
export class GuestList {
  readonly #stored: Guests
  readonly #guard = new JoinCodeGuard()
  #party: Party | null = null

  constructor(stored: Guests) {
    this.#stored = stored
  }

  /** Null while the table is closed. */
  get party(): Party | null {
    return this.#party
  }

  /** Opens for a game or campaign, or brings the guests to another. With null, takes up whatever was left open. */
  open(id: string | null): void {
    const party = this.#party ?? this.#stored.party() ?? { code: newJoinCode(), occasion: null, guests: [] }
    const occasion = id ?? party.occasion
    // Those at the table now come along. Those who were at some other, days ago, must give the code.
    const guests = this.#party || occasion === party.occasion ? party.guests : []
    // Those who hold seats need no code, and stay if they then lose them or the game is deleted.
    const seated = occasion ? Object.values(this.#stored.claims(occasion)) : []
    const byId = new Map(seated.map((guest) => [guest.id, guest]))
    for (const guest of guests) byId.set(guest.id, guest)
    this.#keep({ screenCode: newJoinCode(), ...party, occasion, guests: [...byId.values()] })
  }

  /** Leaves all as it is on disk, for a host that starts again. */
  suspend(): void {
    this.#party = null
  }

  admit(guest: Guest, code: string, address: string): void {
    const party = this.#openParty()
    this.#guard.check(address, code, party.code)
    const others = party.guests.filter(({ id }) => id !== guest.id)
    if (others.length >= mostGuests) throw new Mistake('This table has all the guests that it can take.')
    const name = toldApart(
      guest.name,
      others.map((other) => other.name),
    )
    this.#keep({ ...party, guests: [...others, { ...guest, name }] })
  }

  /** Gives the code as it is stored. A screen shows the join code, so that cannot be its way in. */
  admitScreen(code: string, address: string): string {
    const { screenCode = newJoinCode() } = this.#openParty()
    this.#guard.check(address, code, screenCode, 'the big screen’s code')
    return screenCode
  }

  isReady(guest: string, deal: string): boolean {
    const ready = this.#party?.ready
    return ready?.deal === deal && ready.guests.includes(guest)
  }

  setReady(guest: string, deal: string, isReady: boolean): void {
    const party = this.#openParty()
    const guests = party.guests
      .map(({ id }) => id)
      .filter((id) => (id === guest ? isReady : this.isReady(id, deal)))
    this.#keep({ ...party, ready: { deal, guests } })
  }

  /** The code changes too, or the guest could simply join again. */
  remove(guest: string): void {
    const party = this.#openParty()
    this.#keep({ ...party, code: newJoinCode(), guests: party.guests.filter(({ id }) => id !== guest) })
  }

  #openParty(): Party {
    if (!this.#party) throw new Mistake('The table is not open to the LAN.')
    return this.#party
  }

  #keep(party: Party): void {
    this.#stored.putParty(party)
    this.#party = party
  }
}
