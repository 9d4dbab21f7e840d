import type { Seat } from '../../../src-main/engine/game.ts'
import { at, range } from '../../../src-main/engine/lists.ts'
import { NORMAL } from '../../../src-main/games/global-resolution/bot/normal.ts'
import type { Judgement } from '../../../src-main/games/global-resolution/bot/outlook.ts'
import { rules } from '../../../src-main/games/global-resolution/rules/index.ts'
import type { Action } from '../../../src-main/games/global-resolution/rules/moves/index.ts'
import { rulesetOf } from '../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { playerWith, tableOf, withoutOffers } from '../global-resolution-table.ts'
import { Line } from './line.ts'
import { gap, ofLead, type Estimate } from './signs.ts'

/** Hard's judgement, without its corrections and with them. */
export interface Learner {
  plain: Judgement
  own: Judgement
}

/** A twin that has just left its game, and by how much it is thought to be better off. */
export interface Parting<Kind> {
  kind: Kind
  twin: Line
  then: Estimate
  /** How many turns on the two are compared. The further, the more the dice drown the difference. */
  horizon: number
}

export interface Trial<Kind = unknown> {
  kind: Kind
  turnsLeft: number
  then: Estimate
  /** By how much the twin's lead was the greater when the two were compared. */
  later: Estimate
}

/** The games go through these in turn. */
const tables = [
  { seats: 2 },
  { seats: 2 },
  { seats: 4 },
  { seats: 2 },
  { seats: 2, houseRules: ['short-game'] },
  { seats: 2 },
  { seats: 2 },
  { seats: 6, houseRules: ['short-game'] },
  { seats: 2 },
  { seats: 2 },
  { seats: 3, houseRules: ['long-game'] },
]

/** The learner has one seat. Its rivals are Normals, which think several times as fast. */
export function deal(name: string, number: number, { own }: Learner): { line: Line; seat: Seat } {
  const { seats, houseRules } = at(tables, number % tables.length)
  const setup = tableOf(seats, Math.floor(number / seats), houseRules)
  const ruleset = rulesetOf(setup)
  const seat = number % seats
  const players = range(seats).map((place) =>
    playerWith(ruleset, withoutOffers(place === seat ? own : NORMAL)),
  )
  return { line: new Line({ game: rules(setup), ruleset, players, seed: `fit/${name}/${number}` }), seat }
}

/** Plays a game through. Before each move, `part` may send a twin another way. */
export function trialsOf<Kind>(
  line: Line,
  seat: Seat,
  { plain, own }: Learner,
  part: (action: Action) => Parting<Kind> | null,
): Trial<Kind>[] {
  const { state } = line
  const leadIn = (of: Line) => ofLead(plain, own, of, seat)
  const leads = new Map<number, Estimate>()
  const parted = []
  for (let actor = line.toAct; actor !== null; actor = line.toAct) {
    if (line.opens(state.turn)) leads.set(state.turn, leadIn(line))
    const action = line.choice(actor)
    const parting = part(action)
    if (parting) {
      const { kind, twin, then, horizon } = parting
      const until = state.turn + horizon
      parted.push({
        kind,
        then,
        turnsLeft: state.lastTurn - state.turn,
        until,
        lead: leadIn(twin.playTo(until)),
      })
    }
    line.play(action)
  }
  const final = leadIn(line)
  return parted.map(({ until, lead, ...trial }) => ({
    ...trial,
    later: gap(lead, leads.get(until) ?? final),
  }))
}
