import type { Chance } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { PlanStep } from '../../../engine/sheet.ts'
import { HAND_LIMIT } from '../content/limits.ts'
import type { Event } from '../model/events.ts'
import { imagine } from '../model/imagine.ts'
import { activeHand, type Play } from '../model/play.ts'
import { activePlayer } from '../model/queries.ts'
import { PHASES, type Decision, type OpenCrisis, type Phase } from '../model/state.ts'
import { view as viewOf, withRuleset, type ActorView, type View } from '../model/view.ts'
import { respond } from '../rules/crises/respond.ts'
import { isAnswer } from '../rules/crises/terms.ts'
import { apply, type Action } from '../rules/moves/index.ts'
import { askToGrow } from '../rules/phases/growth.ts'
import { askForPolicy } from '../rules/phases/policy.ts'
import { askForOffer } from '../rules/phases/trade.ts'

const SHEET_PHASES = { agenda: ['trade', 'growth', 'policy'], desk: ['crisis', 'end'] } as const

type SheetKind = keyof typeof SHEET_PHASES

/** What it rolls and draws is thrown away. Its middling faces end no crisis. */
const NO_LUCK: Chance = { die: (sides) => sides / 2, below: () => 0 }

/** The viewer's next sheet. There is none until the turn's cards are drawn, or after their End phase. */
export function sheetKindOf(view: View): SheetKind | null {
  if (!view.decision || view.phase === 'quirk') return null
  if (isToCome(view, 'policy')) return 'agenda'
  return isToCome(view, 'end') ? 'desk' : null
}

/** An agenda always has a question on it. A desk has one for each crisis that is still to be answered. */
export function draftable(view: View, seat: Seat): 'whole' | 'part' | null {
  const phases = sheetPhases({ ...view, viewer: seat })
  if (phases.includes('policy')) return 'whole'
  const open = [...at(view.players, seat).crises, ...view.globals]
  const paysDisasters = phases.includes('end') && view.turn < view.lastTurn
  const asks = open.some(({ type }) => (type === 'disaster' ? paysDisasters : phases.includes('crisis')))
  return asks ? 'part' : null
}

/** The phases of the viewer's next sheet that are not yet behind them. */
export function sheetPhases(view: View): Phase[] {
  const kind = sheetKindOf(view)
  return kind ? SHEET_PHASES[kind].filter((phase) => isToCome(view, phase)) : []
}

/** Null for the answer to an offer, its confirmation and a quirk's discard, which no sheet holds. */
export function questionOf({ decision, phase }: View): string | null {
  if (!decision || 'rival' in decision || phase === 'quirk') return null
  return 'card' in decision ? `${decision.kind} ${decision.card}` : decision.kind
}

export function fillSheet(view: ActorView, choose: (view: ActorView) => Action): PlanStep<Action>[] {
  const rehearsal = new Rehearsal(view)
  const steps = []
  while (rehearsal.question !== null) {
    const action = choose(rehearsal.view)
    steps.push({ question: rehearsal.question, action })
    rehearsal.take(action)
  }
  return steps
}

/** Whether the viewer's part of a phase is under way or yet to begin. */
function isToCome({ phase: now, seat, viewer }: View, phase: Phase): boolean {
  if (viewer === 'spectator') return false
  return now === phase ? seat <= viewer : PHASES.indexOf(now) < PHASES.indexOf(phase)
}

/**
 * Walks through the questions of the viewer's next sheet, on a state imagined from their view. Only
 * what is certain comes of each answer: no die counts, no card is drawn or flipped, and no rival moves.
 */
export class Rehearsal {
  readonly #play: Play
  readonly #seat: Seat
  readonly #phases: Phase[]

  constructor(view: ActorView) {
    this.#phases = sheetPhases(view)
    if (this.#phases.length === 0 || view.viewer === 'spectator')
      throw new RangeError('There is no sheet to draft.')
    const { ruleset, decision } = view
    const state = { ...imagine(ruleset, view, NO_LUCK), seat: view.viewer, trade: null }
    this.#play = { ruleset, state, chance: NO_LUCK, log: null }
    this.#seat = view.viewer
    const isUnderWay = view.seat === view.viewer && questionOf(view) !== null
    if (isUnderWay) this.#phases.shift()
    else state.agenda = []
    this.#goOn(isUnderWay ? decision : null)
  }

  /** The view at the question, or after the last. Read it before the next `take`. */
  get view(): ActorView {
    return withRuleset(this.#play.ruleset, viewOf(this.#play.state, this.#seat))
  }

  /** Null once the sheet has no more. */
  get question(): string | null {
    return questionOf(this.view)
  }

  /** Takes a legal answer to the question. */
  take(action: Action): void {
    const { state } = this.#play
    const { decision } = state
    if (decision && 'card' in decision && isAnswer(decision, action)) {
      this.#surely((play) => respond(play, decision, action, false))
      this.#goOn(this.#nextCase())
    } else if (action.type === 'offer') {
      // What comes of an offer is for the rival to say.
      this.#goOn(null)
    } else {
      const next = this.#surely((play) => apply(play, action))
      this.#goOn(state.phase === 'policy' && next ? askForPolicy(this.#play) : next)
    }
  }

  /** Leaves a crisis unanswered. */
  skip(): void {
    this.#goOn(this.#nextCase())
  }

  /** Makes a move, and takes back the part of it that luck decided. */
  #surely<Outcome>(move: (play: Play) => Outcome): Outcome {
    const { state } = this.#play
    const player = activePlayer(state)
    const [hand, { foresight }] = [activeHand(state).slice(), player]
    const log: Event[] = []
    const outcome = move({ ...this.#play, log })
    for (const event of log) {
      const changes = 'changes' in event ? event.changes : []
      for (const { seat, stat, by, dice } of changes)
        if (dice || event.type === 'roll') at(state.players, seat)[stat] -= by
    }
    state.developmentDeck.pile.push(...activeHand(state).filter((card) => !hand.includes(card)))
    state.hands[this.#seat] = activeHand(state).filter((card) => hand.includes(card))
    player.foresight = foresight
    return outcome
  }

  #goOn(pending: Decision | null): void {
    const { state } = this.#play
    state.decision = pending
    while (!state.decision) {
      const phase = this.#phases.shift()
      if (!phase) return
      state.phase = phase
      state.decision = this.#begin(phase)
    }
  }

  #begin(phase: Phase): Decision | null {
    const { state } = this.#play
    if (phase === 'trade') return askForOffer(this.#play)
    if (phase === 'growth') return askToGrow()
    if (phase === 'policy') return askForPolicy(this.#play)
    if (phase === 'end' && state.turn === state.lastTurn) return null
    state.agenda = this.#open()
      .filter(({ type }) => (type === 'disaster') === (phase === 'end'))
      .map(({ card }) => card)
    return this.#nextCase()
  }

  #nextCase(): Decision | null {
    const { state } = this.#play
    const card = state.agenda.shift()
    const crisis = this.#open().find((open) => open.card === card)
    if (crisis) return { kind: crisis.type, card: crisis.card }
    const count = activeHand(state).length - HAND_LIMIT
    return state.phase === 'end' && count > 0 ? { kind: 'discard', count } : null
  }

  #open(): OpenCrisis[] {
    return [...activePlayer(this.#play.state).crises, ...this.#play.state.globals]
  }
}
