import { SeededChance } from '../../src-main/engine/chance.ts'
import { range } from '../../src-main/engine/lists.ts'
import { Mistake } from '../../src-main/engine/mistake.ts'
import { approachesTo } from '../../src-main/host/match/held-answers.ts'
import { Match } from '../../src-main/host/match/match.ts'
import { partsFor } from '../../src-main/host/match/parts.ts'
import { deal } from '../../src-main/host/match/steps.ts'
import { Table } from '../../src-main/host/table/table.ts'
import { sixNations } from './on-sheets.ts'

const everyone = range(4)

/** Four people play Global Resolution at the host's own tables, and make Hard's choices. */
export class Evening {
  earlyAnswers = 0

  constructor(saves, seed, rounds = 20) {
    const setup = { sides: sixNations.slice(0, everyone.length), rules: [], length: { rounds } }
    const seats = setup.sides.map((name) => ({ name, bot: null }))
    const record = deal(partsFor('global-resolution', setup), { name: 'Evening', setup, seats, seed })
    this.saves = saves
    this.match = new Match(saves, saves.slots.add(record).id, console.error)
    this.hard = this.match.parts.module.bots(setup).hard
    this.whim = SeededChance.from(`${seed} whim`)
  }

  /**
   * Each has a device. In one wave, everyone who can makes one commit, on what they saw as the wave began.
   * So the waves are the longest chain of commits that must follow one another.
   */
  playApart() {
    const pages = everyone.map((seat) => this.#page([seat]))
    let [waves, commits] = [0, 0]
    for (; this.match.toAct !== null; waves++) {
      const wave = pages.flatMap((page) => this.#commitAt(page) ?? [])
      const taken = wave.filter(isTaken).length
      if (taken === 0) throw new Error('Nobody could commit anything.')
      commits += taken
    }
    return { waves, commits }
  }

  /** They share one device, and take the chair as the curtain says. Gives who took it, when and what for. */
  playAtOneDesk() {
    const page = this.#page(everyone)
    const chairs = []
    while (this.match.toAct !== null) {
      if (page.update.viewer === 'spectator') {
        const { curtain, sheetFor } = page.update.hotSeat
        page.table.lift(curtain ?? sheetFor)
        chairs.push({
          seat: page.update.viewer,
          turn: this.match.snapshot.round,
          why: reasonFor(page.update),
        })
      }
      this.#commitAt(page)()
    }
    return chairs
  }

  #page(held) {
    const page = {}
    page.table = new Table(this.saves, this.match, {
      seats: () => held,
      show: (update) => (page.update = update),
    })
    return page
  }

  /** What the person at a page would commit now, to be sent later. */
  #commitAt({ table, update: { viewer, revision, decision, sheet, early, waitingFor } }) {
    const { parts, snapshot } = this.match
    const view = parts.game.view(snapshot.state, viewer)
    if (decision && !sheet) {
      const action = this.hard.choose(view, this.whim)
      return () => table.answering.act(revision, action)
    }
    const key = !decision && early.find(({ answer }) => !answer)?.key
    if (key) {
      const offer = approachesTo(parts, snapshot, viewer).find((each) => each.key === key)
      const action = this.hard.choose(offer.foresee(view), this.whim)
      return () => {
        table.planning.answerEarly(key, action)
        this.earlyAnswers++
      }
    }
    if (!sheet || !waitingFor.includes(viewer)) return null
    const { id, steps } = table.planning.draft(table.planning.advise().plan)
    return () => table.planning.plan({ sheet: id, steps, hold: false, wait: false, keep: [] })
  }
}

/** Another's commit in the same wave may have overtaken it. */
function isTaken(commit) {
  try {
    commit()
    return true
  } catch (error) {
    if (error instanceof Mistake) return false
    throw error
  }
}

function reasonFor({ decision, sheet }) {
  if (sheet) return sheet.stop ? 'stopped plans' : 'sheets'
  return decision.kind === 'discard' ? 'quirks' : 'trades'
}
