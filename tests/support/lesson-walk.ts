import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { gameModule } from '../../src-main/games/index.ts'

/**
 * Plays a game's lesson up to its last step, and gives each of the learner's decisions. At `straying`
 * percent of them the learner moves at random instead of taking the tip.
 */
export function walkLesson(id, { luck = 'luck', straying = 0, opponent = null } = {}) {
  const module = gameModule(id)
  const { lesson } = module
  const setup = { sides: lesson.sides, rules: [] }
  const game = module.rules(setup)
  const rival = makeBot(module, setup, opponent ?? lesson.opponent)
  const stray = makeBot(module, setup, 'random')
  const dice = SeededChance.from(lesson.seed)
  const whim = SeededChance.from(luck)
  const state = game.setup(dice, null)

  const decisions = []
  const moves = []
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const view = game.view(game.clone(state), seat)
    if (seat !== lesson.learner) {
      game.apply(state, rival(view, whim), dice, decisions.at(-1)?.events ?? null)
      continue
    }
    const tip = lesson.tip(view, moves)
    const refusal = tip.action ? game.refusal(state, tip.action) : null
    const decision = { view, tip, refusal, events: [] }
    decisions.push(decision)
    if (tip.step === tip.steps || refusal) break
    moves.push(whim.die(100) <= straying ? stray(view, whim) : tip.action)
    game.apply(state, moves.at(-1), dice, decision.events)
  }
  return decisions
}
