import { SeededChance } from '../../src-main/engine/chance.ts'
import { partsFor } from '../../src-main/host/match/parts.ts'
import { stopOf, withPlan } from '../../src-main/host/match/plans.ts'
import { followOrders } from '../../src-main/host/match/standing-orders.ts'
import { deal, play } from '../../src-main/host/match/steps.ts'
import { advisedSheet, sheetFor } from '../../src-main/host/table/sheet.ts'
import { extend } from '../../src-main/saves/records.ts'

export const sixNations = ['usa', 'russia', 'china', 'eu', 'japan', 'india']

/** A game of Global Resolution that the host's own functions play, with no database. */
export class SheetGame {
  /** What each commit of a person's was for: a sheet, why a plan had stopped, or a single question. */
  commits = []

  constructor({ seed, sides = sixNations, rules = [], people, rivals = 'normal' }) {
    const setup = { sides, rules }
    this.parts = partsFor('global-resolution', setup)
    this.bots = this.parts.module.bots(setup)
    this.whim = SeededChance.from(`${seed} whim`)
    const seats = sides.map((name, seat) => ({ name, bot: people.includes(seat) ? null : rivals }))
    this.record = deal(this.parts, { name: 'Game', setup, seats, seed })
  }

  get snapshot() {
    return this.record.snapshot
  }

  get toAct() {
    return this.parts.game.toAct(this.snapshot.state)
  }

  lastRound() {
    return this.record.rounds.at(-2)?.steps.flatMap(({ events }) => events) ?? []
  }

  sheet(seat, draft) {
    return sheetFor(this, seat, draft)
  }

  advice(seat) {
    return advisedSheet(this.parts, this.snapshot, seat).plan
  }

  commit(seat, { topic, steps }) {
    this.record.snapshot = withPlan(this.snapshot, seat, { topic, steps, stop: null })
    this.#follow()
  }

  /** `draftFor(seat)` fills each sheet. Hard's fitted choice answers a question that is on none. */
  playOut(draftFor, meanwhile = () => {}) {
    for (let seat = this.toAct; seat !== null; seat = this.toAct) {
      const { revision, seats } = this.snapshot
      if (seats[seat].bot) this.#move(seat, seats[seat].bot)
      else this.#answer(seat, draftFor)
      if (this.snapshot.revision === revision) throw new Error('A commit played nothing.')
      meanwhile()
    }
    return this
  }

  #answer(seat, draftFor) {
    const sheet = this.sheet(seat) && this.sheet(seat, draftFor(seat))
    const stop = stopOf(this.parts, this.snapshot, seat)
    this.commits.push(sheet ? (stop ?? sheet.kind) : this.snapshot.state.decision.kind)
    if (sheet) this.commit(seat, sheet)
    else this.#move(seat, 'hard')
  }

  #move(seat, level) {
    const view = this.parts.game.view(this.snapshot.state, seat)
    const action = (level === 'hard' ? this.bots.hard.choose : this.bots[level])(view, this.whim)
    const by = this.snapshot.seats[seat].bot ? 'bot' : 'person'
    extend(this.record, play(this.parts, this.snapshot, { seat, action, by }))
    this.#follow()
  }

  #follow() {
    for (const change of followOrders(this.parts, this.snapshot)) extend(this.record, change)
  }
}
