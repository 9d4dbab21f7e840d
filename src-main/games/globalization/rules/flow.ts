import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { INTEREST_DIE } from '../content/figures.ts'
import { nextDraw, type Draw } from '../model/finances.ts'
import type { Play } from '../model/play.ts'
import { hasTurnToCome, isFinalRound, lastRoundOf, leftOf, sitsOut } from '../model/queries.ts'
import { draw } from './bank.ts'
import { chargeExpenses } from './expenses.ts'
import { resultOf } from './result.ts'

/** Runs through the draw to the turn's first decision. */
export function beginTurn(play: Play, seat: Seat): void {
  const { ruleset, state, log } = play
  if (seat === state.first) beginRound(play)
  state.turn = { seat, wentPublic: null, owesInterest: false }
  if (seat === state.knocker) state.turn.encore = true
  log?.push({ type: 'turnBegan', seat, final: isFinalRound(ruleset, state) })
  if (!ruleset.asksBeforeDraw(ruleset, state)) collectRevenue(play)
}

/** Draws what is due, unless told otherwise, and goes on to expenses. */
export function collectRevenue(play: Play, instead?: Pick<Draw, 'cards' | 'halved'>): void {
  const { ruleset, state } = play
  const { seat } = state.turn
  const { cards, halved } = instead ?? nextDraw(ruleset, state, seat)
  draw(play, seat, cards, 'revenue', halved)
  chargeExpenses(play)
  if (sitsOut(ruleset, state, seat)) endTurn(play)
}

function beginRound({ ruleset, state, log }: Play): void {
  const round = ++state.round
  log?.push({
    type: 'roundBegan',
    round,
    atLimit: state.knocker === null && round === lastRoundOf(ruleset, state),
  })
}

export function endTurn(play: Play): void {
  const { ruleset, state } = play
  if (state.turn.owesInterest) collectInterest(play)
  const next = leftOf(state, state.turn.seat)
  if (hasTurnToCome(ruleset, state, next)) beginTurn(play, next)
  else endGame(play)
}

function collectInterest({ state, chance, log }: Play): void {
  const { seat } = state.turn
  const player = at(state.players, seat)
  const face = (chance.keyedTo?.('interest', seat, state.round) ?? chance).die(INTEREST_DIE.length)
  const amount = at(INTEREST_DIE, face - 1)
  player.debt += amount
  log?.push({ type: 'chargedInterest', seat, face, amount, debt: player.debt, reveals: true })
}

function endGame({ ruleset, state, log }: Play): void {
  state.stage = { name: 'over' }
  if (!log) return
  const { winners, scores } = resultOf(ruleset, state)
  log.push({ type: 'gameEnded', winners, scores, reveals: true })
}
