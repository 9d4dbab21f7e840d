import type { Thinkers } from '../ai/thinkers.ts'
import type { Seat, Viewer } from '../engine/game.ts'
import { levelInfo, levels } from '../engine/levels.ts'
import { at } from '../engine/lists.ts'
import { Mistake } from '../engine/mistake.ts'
import { within } from '../engine/pause.ts'
import type { Chapter } from '../engine/reference.ts'
import { explain, type Report } from '../engine/report.ts'
import { inSideOrder } from '../engine/setup.ts'
import { gameModule, games } from '../games/index.ts'
import { packInTurns } from '../saves/packed-game.ts'
import type { Change, Snapshot } from '../saves/records.ts'
import type { Saves } from '../saves/saves.ts'
import { unseal } from '../saves/unseal.ts'
import { CampaignRunner } from './campaign/runner.ts'
import { Careers } from './career/careers.ts'
import { Challenges } from './challenge/challenges.ts'
import { Costs } from './career/costs.ts'
import { dealLesson } from './table/guide.ts'
import { Hints } from './table/hint.ts'
import {
  defaultSettings,
  newGame,
  settings,
  type AskedGame,
  type NewCampaign,
  type NewGame,
  type Settings,
} from './messages/inputs.ts'
import { Lobby } from './lobby/lobby.ts'
import type { Guests } from '../saves/guests.ts'
import { gameOrCampaignOf } from './lobby/game-or-campaign.ts'
import { SeatChanges } from './lobby/seat-changes.ts'
import { SidePicks } from './lobby/side-picks.ts'
import { Undealt } from './lobby/undealt.ts'
import { Backups } from './library/backups.ts'
import { Library } from './library/library.ts'
import { Tasks } from './library/tasks.ts'
import { Transfers, type Unsealer } from './library/transfers.ts'
import { pauseClock, setClock } from './match/clock-setting.ts'
import { withSidesDrawn } from './match/lots.ts'
import { addNewGame, titleFor } from './library/titles.ts'
import type { Absences } from './match/absences.ts'
import type { Match } from './match/match.ts'
import { Matches } from './match/matches.ts'
import { dealAgain, dealNewGame, ownSeat, usualGame } from './match/new-game.ts'
import { Debriefs } from './replay/debrief/debriefs.ts'
import { playOnFrom } from './replay/play-on.ts'
import { Replay } from './replay/replay.ts'
import { chancesOverTime, costliestDecisions, decisionsOf } from './replay/review.ts'
import type { Review } from './messages/replay.ts'
import type { Catalog } from './messages/library.ts'
import { SoloCampaigns } from './scenarios/solo-campaigns.ts'
import { desktopSeats } from './table/seating.ts'
import { Clocks, type TimedSitter } from './table/clocks.ts'
import { readinessOf } from './table/readiness.ts'
import { Table } from './table/table.ts'
import { Maintenance } from './library/maintenance.ts'

export const catalog: Catalog = {
  games: games.map(({ info }) => info),
  levels: levels.map((id) => ({ id, ...levelInfo[id] })),
}

/** The rules of a game with none of its optional ones. */
export function printedRules(game: string): Chapter[] {
  const module = gameModule(game)
  const sides = usualGame(module.info).seats.map(({ side }) => side)
  return module.present({ sides, rules: [] }).reference()
}

/** Owns the truth: the saved games, the matches being played and the settings. */
export class Host {
  readonly tasks: Tasks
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
  readonly debriefs: Debriefs
  readonly guests: Guests
  readonly lobby: Lobby
  readonly undealt: Undealt
  readonly seatChanges: SeatChanges
  readonly sidePicks: SidePicks
  readonly #saves: Saves
  readonly #thinkers: Thinkers
  readonly #report: Report
  readonly #matches: Matches
  readonly #clocks: Clocks

  constructor(saves: Saves, thinkers: Thinkers, report: Report, unsealer: Unsealer = unseal, drawingMs = 0) {
    this.#saves = saves
    this.#thinkers = thinkers
    this.#matches = new Matches(saves, { thinkers, report, speed: () => this.settings().speed, drawingMs })
    this.#report = report
    this.tasks = new Tasks(report)
    this.hints = new Hints(thinkers)
    this.debriefs = new Debriefs({
      tasks: this.tasks,
      thinkers,
      report,
      open: (id) => this.replay(id),
      onCost: (id, seat, cost) => this.costs.keep(id, seat, cost),
    })
    this.library = new Library(saves, this.#matches, this.tasks, () => this.lobby.refresh())
    this.transfers = new Transfers(saves, this.#matches, this.tasks, unsealer)
    this.campaigns = new CampaignRunner(saves, this.#matches, () => this.lobby.refresh())
    this.careers = new Careers(saves, this.tasks)
    this.solo = new SoloCampaigns(saves, () => this.settings().name)
    this.challenges = new Challenges(saves, thinkers, this.tasks, () => this.settings().name)
    this.costs = new Costs(saves, this.careers, this.debriefs)
    this.guests = saves.guests
    this.undealt = new Undealt(
      saves,
      () => this.settings().name,
      () => this.lobby.refresh(),
    )
    const find = (id: string) =>
      this.undealt.has(id) ? this.undealt.page(id) : gameOrCampaignOf(saves, this.campaigns, id)
    const waitedFor = ({ parts, snapshot }: Match) => readinessOf(parts, snapshot).waitingFor
    this.lobby = new Lobby(this.guests, this.#matches, waitedFor, find, report)
    this.#clocks = new Clocks((match, seat) => this.lobby.guestAt(match, seat), report)
    this.lobby.listen(() => this.#clocks.check())
    this.seatChanges = new SeatChanges(this.lobby, this.#matches, this.campaigns, this.undealt)
    this.sidePicks = new SidePicks(this.lobby, this.campaigns, this.undealt)
    this.backups = new Backups(saves, this.tasks)
    this.maintenance = new Maintenance(saves, report)
  }

  get absences(): Absences {
    return this.#matches.absences
  }

  settings(): Settings {
    return { ...defaultSettings, ...this.#saves.preferences.get('settings', settings.partial()) }
  }

  async changeSettings(changes: Partial<Settings>): Promise<Settings> {
    const defined = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined)
    const before = this.settings()
    this.#saves.db.write(() => {
      this.#saves.preferences.set('settings', { ...before, ...Object.fromEntries(defined) })
      if (this.settings().name !== before.name) this.#forgetOwnName()
    })
    await this.careers.follow(before.name, this.settings().name)
    return this.settings()
  }

  /** A name that was typed on New game gives way to a newer one from Settings. */
  #forgetOwnName(): void {
    for (const { id } of catalog.games) {
      const choices = this.lastChoices(id)
      const own = ownSeat(choices)
      if (!own?.name) continue
      const seats = choices.seats.map((seat) => (seat === own ? { ...seat, name: undefined } : seat))
      this.#saves.preferences.set(`new-game/${id}`, { ...choices, seats })
    }
  }

  lastChoices(game: string): NewGame {
    const { info } = gameModule(game)
    return this.#saves.preferences.get(`new-game/${info.id}`, newGame) ?? usualGame(info)
  }

  start(choices: NewGame): string {
    const record = dealNewGame(choices, this.settings().name)
    return this.#saves.db.write(() => {
      // A seed is for one game: remembering it would deal that game again unasked.
      this.#saves.preferences.set(`new-game/${choices.game}`, { ...choices, seed: undefined })
      return addNewGame(this.#saves, { ...record, name: titleFor(record.snapshot) })
    })
  }

  /** Sets a game up for guests to gather for. */
  prepare(choices: AskedGame): string {
    const id = this.undealt.prepare(choices)
    this.lobby.offer(id)
    return id
  }

  /** Deals the game that they have gathered for, whoever is ready. */
  startPrepared(undealt: string): string {
    const choices = withSidesDrawn(this.undealt.choices(undealt))
    const seated = inSideOrder(gameModule(choices.game).info, choices.seats)
    const id = this.start(choices)
    this.lobby.carryOver(undealt, id, (player) => seated.indexOf(at(choices.seats, player)))
    this.undealt.forget()
    return id
  }

  startCampaign(choices: NewCampaign): string {
    const id = this.campaigns.start(choices)
    this.lobby.offer(id)
    return id
  }

  startLesson(game: string): string {
    return addNewGame(this.#saves, dealLesson(game, this.settings().name))
  }

  rematch({ slot }: Match): string {
    const id = addNewGame(this.#saves, dealAgain(slot.name, slot.snapshot, this.settings().name))
    this.lobby.carryOver(slot.id, id)
    if (this.lobby.gameOrCampaign?.id === id) this.seatChanges.nameAfterGuests()
    return id
  }

  async replay(id: string): Promise<Replay> {
    const record = await this.tasks.run(null, (pause) => this.#saves.slots.recordInTurns(id, pause))
    return new Replay(id, record, desktopSeats(record.snapshot))
  }

  playOn(replay: Replay, frame: number, viewer: Viewer): Promise<string> {
    return this.tasks.run('Copying the game so far', async (pause) => {
      const fork = await playOnFrom(replay, frame, viewer, within(pause, 0, 0.8))
      return this.#saves.slots.addPacked(await packInTurns(fork, within(pause, 0.8, 1))).id
    })
  }

  /** Shows the review as soon as its chart is drawn, and again as it grows in the background, until the signal stops it. */
  async review(
    replay: Replay,
    seat: Seat,
    signal: AbortSignal,
    show: (review: Review) => void,
  ): Promise<void> {
    if (!replay.info.finished) throw new Mistake('A game can be reviewed once it is over.')
    replay.checkViewer(seat)
    const { chances, decisions } = await this.tasks.run(null, async (pause) => ({
      chances: await chancesOverTime(replay, pause),
      decisions: await decisionsOf(replay, seat, pause),
    }))
    if (signal.aborted) return
    const tell = (news: Partial<Review>) => {
      if (!signal.aborted)
        show({ id: replay.id, seat, chances, progress: 0, costliest: null, trouble: null, ...news })
    }
    tell({})
    const onProgress = (progress: number) => tell({ progress })
    costliestDecisions(replay, seat, decisions, { thinkers: this.#thinkers, signal, onProgress }).then(
      (costliest) => tell({ progress: 1, costliest }),
      (error: unknown) => {
        if (!signal.aborted) tell({ trouble: explain(error, this.#report) })
      },
    )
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
