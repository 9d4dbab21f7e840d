import { fixture } from '../../../src-main/ai/arena.ts'
import { makeBot } from '../../../src-main/ai/bots.ts'
import { pick, SeededChance } from '../../../src-main/engine/chance.ts'
import { levels } from '../../../src-main/engine/levels.ts'
import { at, range } from '../../../src-main/engine/lists.ts'
import type { GameModule, Setup } from '../../../src-main/engine/module.ts'

export interface Sampling<Note> {
  /** The table sizes, taken in turn. */
  sizes: number[]
  /** In half of the games Hard takes over by this round, so that the fit also sees what weaker play leads to. */
  takeOverBy: number
  /** One position is noted in this many. */
  every: number
  noter(setup: Setup): (state: unknown) => Note
}

/** Notes on the positions that Hard played on from, in order, and the final scores. */
export function notedGame<Note>(
  module: GameModule,
  sampling: Sampling<Note>,
  number: number,
): { notes: Note[]; scores: number[] } {
  const chance = SeededChance.from(`margins/${number}`)
  const bots = range(at(sampling.sizes, number % sampling.sizes.length)).map(() => pick(levels, chance))
  const table = { game: module.info.id, bots, seed: '', rules: [], effort: 0, record: false }
  const { setup } = fixture(module.info, table, chance.below(10_000))
  const game = module.rules(setup)
  const { hard } = module.bots(setup)
  const openers = bots.map((level) => makeBot(module, setup, level, { effort: 0 }))
  const noteOn = sampling.noter(setup)
  const takeOver = chance.die(2) === 1 ? 1 : chance.die(sampling.takeOverBy)
  const state = game.setup(chance, null)
  const notes: Note[] = []
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const isHards = game.round(state) >= takeOver
    if (isHards && chance.die(sampling.every) === 1) notes.push(noteOn(state))
    const view = game.view(state, seat)
    game.apply(state, isHards ? hard.choose(view, chance) : at(openers, seat)(view, chance), chance, null)
  }
  return { notes, scores: game.result(state)?.scores ?? [] }
}

/** Only differences between seats count, so each figure is set against the table's mean. */
export function centred(figures: readonly number[]): number[] {
  const mean = figures.reduce((total, figure) => total + figure) / figures.length
  return figures.map((figure) => figure - mean)
}
