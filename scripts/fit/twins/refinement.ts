import { SeededChance } from '../../../src-main/engine/chance.ts'
import { at, range } from '../../../src-main/engine/lists.ts'
import { dot } from '../../../src-main/engine/softmax.ts'
import { corrected } from '../../../src-main/games/global-resolution/bot/corrections.ts'
import { fittedJudgement, type Fit } from '../../../src-main/games/global-resolution/bot/fitted.ts'
import { guesses } from '../global-resolution-guesses.ts'
import { named } from '../named.ts'
import { otherChoice } from './choices.ts'
import type { Learnt } from './corrections.ts'
import { Equations } from './equations.ts'
import { deal, trialsOf } from './trials.ts'

const rounds = [220, 770]

/** The weights of crises and of cards. Those of traits stay, since the corrections rest on them. */
const ofCrises = [
  ...(['war', 'warCost', 'warValue', 'victory', 'economic', 'economicCost', 'disaster'] as const),
  ...(['living', 'crime', 'problemCost', 'aidMarker', 'aidLevels', 'technologyLevels'] as const),
  ...(['peace', 'peaceBonus', 'peaceLevels', 'peaceRival', 'disengagement'] as const),
]
const ofCards = [
  ...(['rivalry', 'draw', 'drawWhenShort', 'drawForPeace', 'extraPlay', 'patience'] as const),
  ...(['spareCard', 'anyCard', 'commonCard', 'economyCard', 'laterNeeds'] as const),
]
const names = [...ofCrises, ...ofCards]

/** Weights move in strides of this many nudges, and their slopes are taken over this share of one. */
const stride = 2
const probe = 0.1

/** Moves the weights until what Hard thinks a close choice costs is what it costs a twin that makes it. */
export function refineWeights(start: Fit, { corrections, opening }: Learnt): Fit {
  const moved = (strides: number[]): Fit => ({
    ...start,
    ...named(names, (name, place) => start[name] + at(strides, place) * stride * guesses[name][1]),
  })
  const judgementAt = (strides: number[]) => corrected(fittedJudgement(moved(strides)), corrections)
  const equations = new Equations(names.length, opening.length)

  let played = 0
  for (const games of rounds) {
    const strides = equations.solveGiven(opening)
    const learner = { plain: fittedJudgement(start), own: judgementAt(strides) }
    const probes = strides.map((taken, place) => judgementAt(strides.with(place, taken + probe)))
    for (const number of range(games, played)) {
      const { line, seat } = deal('choices', number, learner)
      const chance = SeededChance.from(`${line.table.seed}/twins`)
      const trials = trialsOf(line, seat, learner, (action) => {
        const choice =
          line.toAct === seat ? otherChoice(line.outlook(learner.own, seat), action, chance) : null
        if (!choice) return null
        const gain = choice.gain(learner.own)
        // A plan is slow to make, and no crisis's weight bears on it.
        const signs = probes.map((probed, place) =>
          action.type === 'play' && place < ofCrises.length ? 0 : (choice.gain(probed) - gain) / probe,
        )
        const twin = line.twin()
        choice.make(twin)
        return {
          kind: null,
          twin,
          horizon: choice.horizon,
          then: { worth: gain - dot(signs, strides), signs },
        }
      })
      for (const trial of trials) equations.add(trial)
    }
    played += games
  }
  return moved(equations.solveGiven(opening))
}
