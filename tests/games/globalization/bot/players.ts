import { playBatch } from '../../../../src-main/ai/arena.ts'
import { sum } from '../../../../src-main/engine/lists.ts'
import { bots } from '../../../../src-main/games/globalization/bot/index.ts'
import { globalization } from '../../../../src-main/games/globalization/index.ts'
import { setupFor } from '../scenario.ts'

export const LEVELS = ['easy', 'normal', 'hard']

export function botsFor({ ruleset }) {
  return bots(setupFor(ruleset.seats, ruleset.rules))
}

/** What a level would do in a scenario. Hard goes by its fitted weights, with no search. */
export function moveOf(level, game) {
  const { hard, ...others } = botsFor(game)
  return { ...others, hard: hard.choose }[level](game.view(game.toAct), game.chance)
}

/** Lets a level play every seat until the turn reaches its public auction. */
export function transact(level, game) {
  const { seat } = game.state.turn
  while (game.state.turn.seat === seat && !['choosing', 'over'].includes(game.stage)) {
    const action = moveOf(level, game)
    const refusal = game.rules.refusal(game.state, action)
    if (refusal) throw new Error(`${action.type} was refused: ${refusal}`)
    game.rules.apply(game.state, action, game.chance, game.events)
  }
  return game
}

/** Seats are rotated, and an illegal move throws. */
export function tournament(levels, count, { rules = [], effort = 0 } = {}) {
  const terms = { game: 'globalization', bots: levels, seed: 'tests', rules, effort, record: false }
  return playBatch(globalization, { ...terms, first: 0, count })
}

/** The share of games that the first level wins. */
export function winShare(levels, count, options = undefined) {
  const won = tournament(levels, count, options).map(({ entrants, result: { winners } }) =>
    winners.includes(entrants.indexOf(0)) ? 1 / winners.length : 0,
  )
  return sum(won) / count
}
