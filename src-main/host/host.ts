import type { Thinkers } from '../ai/thinkers.ts'
import type { Report } from '../engine/report.ts'
import type { Guests } from '../saves/guests.ts'
import type { Change, Snapshot } from '../saves/records.ts'
import type { Saves } from '../saves/saves.ts'
import { unseal } from '../saves/unseal.ts'
import { CampaignRunner } from './campaign/runner.ts'
import { Careers } from './career/careers.ts'
import { Costs } from './career/costs.ts'
import { Challenges } from './challenge/challenges.ts'
import { Backups } from './library/backups.ts'
import { Library } from './library/library.ts'
import { Maintenance } from './library/maintenance.ts'
import { Tasks } from './library/tasks.ts'
import { Transfers, type Unsealer } from './library/transfers.ts'
import { gameOrCampaignOf } from './lobby/game-or-campaign.ts'
import { Lobby } from './lobby/lobby.ts'
import { SeatChanges } from './lobby/seat-changes.ts'
import { SidePicks } from './lobby/side-picks.ts'
import { Undealt } from './lobby/undealt.ts'
import type { Absences } from './match/absences.ts'
import { pauseClock, setClock } from './match/clock-setting.ts'
import { Matches } from './match/matches.ts'
import { Debriefs } from './replay/debrief/debriefs.ts'
import { Replays } from './replay/replays.ts'
import { SoloCampaigns } from './scenarios/solo-campaigns.ts'
import { Choices } from './starting/choices.ts'
import { Dealer } from './starting/dealer.ts'
import { Clocks, type TimedSitter } from './table/clocks.ts'
import { Hints } from './table/hint.ts'
import { Table } from './table/table.ts'

/** Joins the host's parts, and seats pages at the matches that are being played. */
export class Host {
  readonly tasks: Tasks
  readonly choices: Choices
  readonly dealer: Dealer
  readonly library: Library
  readonly transfers: Transfers
  readonly campaigns: CampaignRunner
  readonly careers: Careers
  readonly costs: Costs
  readonly solo: SoloCampaigns
  readonly challenges: Challenges
  readonly backups: Backups
  readonly maintenance: Maintenance
  readonly hints: Hints
  readonly replays: Replays
  readonly debriefs: Debriefs
  readonly guests: Guests
  readonly lobby: Lobby
  readonly undealt: Undealt
  readonly seatChanges: SeatChanges
  readonly sidePicks: SidePicks
  readonly #saves: Saves
  readonly #thinkers: Thinkers
  readonly #matches: Matches
  readonly #clocks: Clocks

  constructor(saves: Saves, thinkers: Thinkers, report: Report, unsealer: Unsealer = unseal, drawingMs = 0) {
    this.#saves = saves
    this.#thinkers = thinkers
    this.choices = new Choices(saves, (before, after) => this.careers.follow(before, after))
    const ownName = () => this.choices.settings().name
    const speed = () => this.choices.settings().speed
    const refreshLobby = () => this.lobby.refresh()
    this.#matches = new Matches(saves, { thinkers, report, speed, drawingMs })
    this.tasks = new Tasks(report)
    this.hints = new Hints(thinkers)
    this.replays = new Replays(saves, thinkers, this.tasks, report)
    this.debriefs = new Debriefs({
      tasks: this.tasks,
      thinkers,
      report,
      open: (id) => this.replays.open(id),
      onCost: (id, seat, cost) => this.costs.keep(id, seat, cost),
    })
    this.library = new Library(saves, this.#matches, this.tasks, refreshLobby)
    this.transfers = new Transfers(saves, this.#matches, this.tasks, unsealer)
    this.campaigns = new CampaignRunner(saves, this.#matches, refreshLobby)
    this.careers = new Careers(saves, this.tasks)
    this.solo = new SoloCampaigns(saves, ownName)
    this.challenges = new Challenges(saves, thinkers, this.tasks, ownName)
    this.costs = new Costs(saves, this.careers, this.debriefs)
    this.guests = saves.guests
    this.undealt = new Undealt(saves, ownName, refreshLobby)
    const find = (id: string) =>
      this.undealt.has(id) ? this.undealt.page(id) : gameOrCampaignOf(saves, this.campaigns, id)
    this.lobby = new Lobby(this.guests, this.#matches, find, report)
    this.#clocks = new Clocks((match, seat) => this.lobby.guestAt(match, seat), report)
    this.lobby.listen(() => this.#clocks.check())
    this.seatChanges = new SeatChanges(this.lobby, this.#matches, this.campaigns, this.undealt)
    this.sidePicks = new SidePicks(this.lobby, this.campaigns, this.undealt)
    const { choices, campaigns, lobby, undealt, seatChanges } = this
    this.dealer = new Dealer({ saves, choices, campaigns, lobby, undealt, seatChanges })
    this.backups = new Backups(saves, this.tasks)
    this.maintenance = new Maintenance(saves, report)
  }

  get absences(): Absences {
    return this.#matches.absences
  }

  sitDown(id: string, sitter: TimedSitter): { table: Table; leave: () => void } {
    this.library.mendOpenRound(id)
    const match = this.#matches.acquire(id)
    try {
      const table = new Table(this.#saves, match, sitter)
      const leaveClock = this.#clocks.attend(match, sitter)
      const leave = () => {
        leaveClock()
        table.leave()
        this.#matches.release(match)
      }
      return { table, leave }
    } catch (error) {
      this.#matches.release(match)
      throw error
    }
  }

  /** For a saved game, or one that is yet to be dealt. */
  setClock(id: string, seconds: number | null): void {
    if (this.undealt.has(id)) this.undealt.change(id, { clock: seconds ?? undefined })
    else this.#changeClock(id, (snapshot) => setClock(snapshot, seconds))
  }

  pauseClock(id: string, paused: boolean): void {
    this.#changeClock(id, (snapshot) => pauseClock(snapshot, paused))
  }

  #changeClock(id: string, change: (snapshot: Snapshot) => Change[]): void {
    const match = this.#matches.peek(id)
    match.advance(change(match.snapshot))
  }

  async close(): Promise<void> {
    this.lobby.suspend()
    this.#clocks.stopAll()
    this.#matches.stopAll()
    await this.tasks.close()
    await this.maintenance.stop()
    this.#saves.db.close()
    await this.#thinkers.close()
  }
}
