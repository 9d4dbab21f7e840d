import type { Seat } from '../engine/game.ts'
import { Mistake } from '../engine/mistake.ts'
import type { Host } from '../host/host.ts'
import { guestId, type Guest } from '../saves/guests.ts'
import type { Match } from '../host/match/match.ts'
import type { Parts } from '../host/match/parts.ts'
import type { TaskCard } from '../host/messages/tasks.ts'
import type { Replay } from '../host/replay/replay.ts'
import { desktopSeats } from '../host/table/seating.ts'
import type { Table } from '../host/table/table.ts'
import type { Standing } from './access.ts'
import type { LanNews, Push } from './contract.ts'
import type { Lan } from './lan.ts'

/** The transport vouches for the role. A guest's address is only for throttling its guesses. */
export type Role = { role: 'owner' | 'screen' } | { role: 'guest'; address: string }
export type Caller = Role & { push(push: Push): void }

/** What the host remembers of one connected page. */
export class Session {
  readonly host: Host
  readonly lan: Lan
  /** Settles when the replay that is being opened is. */
  opening: Promise<unknown> | null = null
  isClosed = false
  readonly #caller: Caller
  /** The id of a guest's device, once it has said hello. */
  #device: string | null = null
  /** The code that a television on the LAN came in by. */
  #screenCode: string | null = null
  #farewells: (() => void)[] = []
  #table: Table | null = null
  #leaveTable: (() => void) | null = null
  #replay: Replay | null = null
  #review: AbortController | null = null
  #unwatchTasks: (() => void) | null = null

  constructor(host: Host, lan: Lan, caller: Caller) {
    this.host = host
    this.lan = lan
    this.#caller = caller
  }

  get standing(): Standing {
    if (this.#caller.role !== 'guest') return this.#caller.role
    if (this.#screenCode && this.#screenCode === this.host.lobby.screenCode) return 'screen'
    return this.#admitted ? 'guest' : 'stranger'
  }

  get guest(): Guest {
    if (!this.#admitted) throw new Mistake('Join the table first.')
    return this.#admitted
  }

  get #admitted(): Guest | null {
    return this.#device ? this.host.lobby.guest(this.#device) : null
  }

  /** Gives the news of the LAN table, and pushes it from now on. A connection speaks for one device. */
  hello(token: string | undefined): LanNews {
    if (this.#farewells.length > 0) return this.#lanNews()
    const { lobby } = this.host
    if (this.#caller.role === 'guest') {
      if (!token) throw new Mistake('A guest must name its device.')
      this.#device = guestId(token)
      this.#farewells.push(lobby.arrive(this.#device))
    }
    return this.#listen()
  }

  helloAsScreen(code: string): LanNews {
    if (this.#device || this.#caller.role !== 'guest') throw new Mistake('This page is not a big screen.')
    this.#screenCode = this.host.lobby.admitScreen(code, this.#caller.address)
    return this.#farewells.length > 0 ? this.#lanNews() : this.#listen()
  }

  join(code: string, name: string): void {
    if (!this.#device || this.#caller.role !== 'guest') throw new Mistake('A guest must name its device.')
    this.host.lobby.admit({ id: this.#device, name }, code, this.#caller.address)
  }

  get table(): Table {
    if (!this.#table) throw new Mistake('No game is open.')
    return this.#table
  }

  get replay(): Replay {
    if (!this.#replay) throw new Mistake('No replay is open.')
    return this.#replay
  }

  openReplay(id: string): Promise<Replay> {
    const opened = this.host.replays.open(id).then((replay) => (this.#replay = replay))
    this.opening = Promise.allSettled([opened]).then(() => (this.opening = null))
    return opened
  }

  startReview(seat: number): Promise<void> {
    this.stopReview()
    this.#review = new AbortController()
    return this.host.replays.review(this.replay, seat, this.#review.signal, (review) => {
      this.#caller.push({ type: 'review', review })
    })
  }

  /** A page follows one review or debrief at a time. */
  startDebrief(seat: number): Promise<void> {
    this.stopReview()
    this.#review = new AbortController()
    return this.host.debriefs.start(this.replay, seat, this.#review.signal, (debrief) => {
      this.#caller.push({ type: 'debrief', debrief })
    })
  }

  stopReview(): void {
    this.#review?.abort()
  }

  watchTasks(): void {
    const show = (tasks: TaskCard[]) => this.#caller.push({ type: 'tasks', tasks })
    this.#unwatchTasks ??= this.host.tasks.listen(show)
    show(this.host.tasks.cards)
  }

  close(): void {
    this.isClosed = true
    this.#unwatchTasks?.()
    for (const farewell of this.#farewells.splice(0)) farewell()
    this.stopReview()
    this.leave()
  }

  /** Only of a game that this page has open. */
  partsOf(id: string | undefined): Parts | undefined {
    if (this.#table && this.#table.match.slot.id === id) return this.#table.match.parts
    return this.#replay?.id === id ? this.#replay?.parts : undefined
  }

  sitDown(id: string): void {
    if (!this.#maySitAt(id)) throw new Mistake('That game is not open to the LAN.')
    // The new table first, so that opening the same game again does not stop its bots.
    const { table, leave } = this.host.sitDown(id, {
      seats: (match) => this.#seatsAt(match),
      show: (update) => this.#caller.push({ type: 'table', update }),
      showClock: (clock) => this.#caller.push({ type: 'clock', id, clock }),
    })
    this.leave()
    this.#table = table
    this.#leaveTable = leave
    if (!table.match.snapshot.outcome) this.host.lobby.offer(id)
  }

  leave(): void {
    this.#leaveTable?.()
    this.#leaveTable = null
    this.#table = null
  }

  #seatsAt(match: Match): Seat[] {
    if (this.#caller.role === 'owner') return desktopSeats(match.snapshot)
    return this.#device ? this.host.lobby.seatsOf(this.#device, match) : []
  }

  #listen(): LanNews {
    this.#farewells.unshift(this.host.lobby.listen(() => this.#followLobby()))
    return this.#lanNews()
  }

  #maySitAt(id: string): boolean {
    const { standing } = this
    return standing === 'owner' || (standing !== 'stranger' && id === this.host.lobby.gameOrCampaign?.slot)
  }

  #followLobby(): void {
    if (this.#table && !this.#maySitAt(this.#table.match.slot.id)) this.leave()
    this.#table?.followSeats()
    this.#caller.push({ type: 'lan', news: this.#lanNews() })
  }

  #lanNews(): LanNews {
    const { standing } = this
    return {
      standing,
      you: this.#admitted,
      lobby: standing === 'stranger' ? null : this.host.lobby.page(),
      invitation: standing === 'owner' ? this.lan.invitation : null,
      ...(standing === 'screen' && { wayIn: this.lan.wayIn }),
    }
  }
}
