import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { adviceOn } from '../../src-main/ai/coaching/advice.ts'
import { leadOf, toolsFor, weigh } from '../../src-main/ai/coaching/weighing.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { range } from '../../src-main/engine/lists.ts'
import { stratifiedChances } from '../../src-main/engine/stratified-chance.ts'
import { games } from '../../src-main/games/index.ts'
import { partsFor } from '../../src-main/host/match/parts.ts'
import { inWords } from '../../src-main/host/table/advice.ts'

const worlds = 4

/** A decision of a game of Normals, or its last one. */
function positionAt(module, players, seed, steps) {
  const setup = { sides: module.info.sides.slice(0, players).map(({ id }) => id), rules: [] }
  const tools = toolsFor(module, setup)
  const { game } = tools
  const { normal } = module.bots(setup)
  const chance = SeededChance.from(`${seed}`)
  let state = game.setup(chance, null)
  for (let step = 0; step < steps; step++) {
    const next = game.clone(state)
    game.apply(next, normal(game.view(next, game.toAct(next)), chance), chance, null)
    if (game.toAct(next) === null) break
    state = next
  }
  return { tools, parts: partsFor(module.info.id, setup), state, view: game.view(state, game.toAct(state)) }
}

describe.each(games)('a hint in $info.name', (module) => {
  it('never contradicts its own figures, even when it starts from a poor move', async () => {
    const seen = { gaps: 0, overruled: 0 }
    const check = (players, seed, steps, isPoor) => {
      const { tools, parts, state, view } = positionAt(module, players, seed, steps)
      const luck = () => SeededChance.from(`${seed}/worlds`)
      const first = isPoor ? tools.game.candidates(state).at(-1) : tools.hard.choose(view, luck())
      const advice = adviceOn(tools, view, first, worlds, luck())
      const audience = { viewer: view.viewer, names: ['Ann', 'Ben', 'Cat'] }
      const { action, label, reason, runnerUp } = inWords(parts, tools.hard, view, audience, advice)
      expect(tools.game.refusal(state, action)).toBeNull()
      if (!runnerUp) return

      expect(tools.game.refusal(state, runnerUp.action)).toBeNull()
      expect(runnerUp.label).not.toBe(label)
      expect(runnerUp.text).toMatch(
        /^(too close to call|about \$?[1-9][\d,]*( PP|M) worse|wins about [1-9]\d*% less often)$/,
      )
      const { margin, chance } = leadOf(...weigh(tools, view, [action, runnerUp.action], worlds, luck()))
      if (runnerUp.measure === 'chance') {
        if (chance) expect(runnerUp.gap).toBeCloseTo(chance.gain)
      } else if (runnerUp.gap > 0) expect(runnerUp.gap).toBeCloseTo(margin.gain)
      else expect(Math.abs(margin.gain)).toBeLessThanOrEqual(Math.max(0.5, 2 * margin.noise))
      if (!isPoor && reason.includes('wins the game more often')) expect(runnerUp.measure).toBe('chance')
      seen.gaps += Number(runnerUp.gap > 0)
      seen.overruled += Number(action !== first)
    }
    const property = fc.property(fc.integer({ min: 2, max: 3 }), fc.nat(), fc.nat(140), fc.boolean(), check)
    await fc.assert(property, { seed: 17, numRuns: 44 })
    expect(seen.gaps).toBeGreaterThan(5)
    expect(seen.overruled).toBeGreaterThan(0)
  })
})

it('a set of samples rolls each face of a die equally often, at every roll', () => {
  const chances = stratifiedChances(60, SeededChance.from('samples'))
  for (const sides of [20, 6, 10]) {
    const faces = chances.map((chance) => chance.die(sides)).toSorted((one, other) => one - other)
    expect(faces).toEqual(range(60).map((sample) => 1 + Math.floor((sample * sides) / 60)))
  }
})
