import type { GameEvent, Seat } from '../../engine/game.ts'
import type { Level } from '../../engine/levels.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Setup } from '../../engine/module.ts'
import { tableOf, type Scenario } from '../../engine/scenario.ts'
import { medalWon } from '../../engine/scenario-scene.ts'
import type { Start } from '../../engine/start.ts'
import { saveFormat } from '../../saves/format.ts'
import { hasConceded, isCutShort } from '../../saves/marks.ts'
import { idsUsedBy } from '../../saves/records.ts'
import type { Change, Ending, GameRecord, Move, Snapshot, Step, Trial } from '../../saves/records.ts'
import { diceOf, newDice, savedDice, wereRolled } from './dice.ts'
import { withNamesApart } from './names.ts'
import { withAnswersAfter } from './held-answers.ts'
import type { Parts } from './parts.ts'
import { unpaused } from './pauses.ts'
import { withPlansAfter } from './plans.ts'
import { tableResult } from './table-result.ts'

// Snapshots in, snapshots out. Nothing here changes its input, so a failed save leaves a match as it was.

export interface Deal {
  name: string
  setup: Setup
  packName?: string
  start?: Start
  /** It gives the position. */
  scenario?: Scenario
  trial?: Trial
  seats: { name: string; bot: Level | null; style?: string; lan?: boolean }[]
  seed: string
  /** It has duplicate play's dice. */
  keyed?: boolean
  openHands?: boolean
  /** It starts unpaused. */
  clock?: { seconds: number }
}

export function deal(
  parts: Parts,
  {
    name,
    setup,
    packName,
    start,
    scenario,
    trial,
    seats,
    seed,
    keyed = false,
    openHands = false,
    clock,
  }: Deal,
): GameRecord {
  const chance = newDice(seed, keyed)
  const step: Step = { at: 0, move: null, events: [] }
  const state = parts.game.setup(
    chance,
    step.events,
    scenario ? tableOf(parts.module.info, scenario).start : start,
  )
  const standings = publicStandings(parts, state)
  const snapshot: Snapshot = {
    format: saveFormat,
    game: parts.module.info.id,
    setup,
    ...(packName && { packName }),
    ...(start?.handicaps.some(Boolean) && { start }),
    ...(scenario && { scenario }),
    ...(trial && { trial: { ...trial, medal: null } }),
    seats: withNamesApart(seats).map(({ name, bot, style, lan = false }) => ({
      name,
      bot,
      ...(bot && style && { style }),
      person: !bot,
      lan: lan && !bot,
      polled: null,
      orders: [],
    })),
    openHands,
    ...(clock && { clock: { seconds: clock.seconds, paused: false } }),
    guided: false,
    seed,
    ...savedDice(chance),
    state,
    revision: 0,
    round: parts.game.round(state),
    logged: idsUsedBy(step),
    course: [standings, standings],
    outcome: null,
    undo: null,
    paused: null,
  }
  return { name, snapshot, rounds: [{ checkpoint: snapshot, steps: [step] }] }
}

export function play(parts: Parts, before: Snapshot, move: Move): Change {
  const { game } = parts
  const refusal = turnRefusal(parts, before, move.seat) ?? game.refusal(before.state, move.action)
  if (refusal) throw new Mistake(refusal)

  const state = game.clone(before.state)
  const chance = diceOf(before)
  const step: Step = { at: before.logged, move, events: [] }
  game.apply(state, move.action, chance, step.events)

  const round = game.round(state)
  const result = tableResult(parts, { ...before, state })
  for (const event of step.events) if (result && event.winners) event.winners = result.winners
  const standings = publicStandings(parts, state)
  const snapshot: Snapshot = {
    ...before,
    state,
    ...savedDice(chance),
    revision: before.revision + 1,
    round,
    logged: before.logged + idsUsedBy(step),
    course: [...before.course.slice(0, -1), standings, ...(round === before.round ? [] : [standings])],
    outcome: result && { winners: result.winners, places: result.places },
    seats: withoutLapsedOrders(parts, state, withAidNoted(before, move)),
    ...(before.paused === move.seat && unpaused),
  }
  snapshot.seats = withAnswersAfter(parts, before, snapshot, move)
  snapshot.seats = withPlansAfter(parts, before, snapshot, move, step.events)
  if (result && !isCutShort(before) && before.scenario && before.trial)
    snapshot.trial = { ...before.trial, medal: medalWon(parts.module, before.scenario, state) }
  snapshot.undo = undoAfter(before, snapshot, move, step.events)
  return { snapshot, step }
}

/** A line from the host in the game's log. Like a reveal, it cannot be undone. */
export function announce(before: Snapshot, note: string, restart?: Step['restart']): Change {
  const step: Step = { at: before.logged, move: null, events: [], note, ...(restart && { restart }) }
  return { step, snapshot: past(before, step) }
}

/** The mark follows from the step, so that Undo and mending, which go back to a checkpoint, keep it. */
function past(before: Snapshot, step: Step): Snapshot {
  const restart = step.restart && { ...step.restart, playedOn: true as const }
  return { ...before, ...restart, logged: before.logged + idsUsedBy(step), undo: null }
}

/** The snapshot after a stored step that has no move: a note, or part of a past whose moves were not kept. */
export function pastMoveless(parts: Parts, before: Snapshot, step: Step): Snapshot {
  const after = past(step.ending ? withEnding(parts, before, step.ending) : before, step)
  return { ...after, course: before.course.with(-1, publicStandings(parts, after.state)) }
}

/** A stop changes what is legal, so the open decision gets a new name. */
function withEnding({ game, stopping }: Parts, before: Snapshot, ending: Ending): Snapshot {
  if (!ending.stopped || before.ending?.stopped) return { ...before, ending }
  const state = game.clone(before.state)
  stopping?.apply(state)
  return { ...before, ending, state, revision: before.revision + 1 }
}

function turnRefusal({ game }: Parts, { state }: Snapshot, seat: Seat): string | null {
  const toAct = game.toAct(state)
  if (toAct === null) return 'The game is over.'
  return toAct === seat ? null : 'It is not your move.'
}

function publicStandings({ game, presenter }: Parts, state: unknown): number[] {
  return game.result(state)?.scores ?? presenter.standings(game.view(state, 'spectator'))
}

function withAidNoted(snapshot: Snapshot, { seat, by }: Move): Snapshot['seats'] {
  const { seats } = snapshot
  const player = seats[seat]
  const isAided = by === 'bot' && player?.person && !hasConceded(snapshot, seat)
  return isAided ? seats.with(seat, { ...player, aided: true }) : seats
}

function withoutLapsedOrders({ game, orders }: Parts, state: unknown, seats: Snapshot['seats']) {
  return seats.map((player, seat) => {
    if (player.orders.length === 0) return player
    const view = game.view(state, seat)
    return { ...player, orders: player.orders.filter((order) => !orders.lapsed(order, view)) }
  })
}

function undoAfter(before: Snapshot, after: Snapshot, { seat, by }: Move, events: GameEvent[]) {
  const rolled = wereRolled(before, after)
  const revealed = events.some(({ reveals }) => reveals)
  if (by === 'bot' || rolled || revealed || after.round !== before.round || after.outcome) return null
  return { seat, steps: (before.undo?.seat === seat ? before.undo.steps : 0) + 1 }
}
