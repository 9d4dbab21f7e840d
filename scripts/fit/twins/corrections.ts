import { SeededChance } from '../../../src-main/engine/chance.ts'
import { range } from '../../../src-main/engine/lists.ts'
import {
  corrected,
  type Correction,
  type Corrections,
} from '../../../src-main/games/global-resolution/bot/corrections.ts'
import type { Judgement } from '../../../src-main/games/global-resolution/bot/outlook.ts'
import { situationOf } from '../../../src-main/games/global-resolution/bot/situation.ts'
import { Equations } from './equations.ts'
import { otherFortune } from './fortunes.ts'
import { ofNation, ofTraits } from './signs.ts'
import { deal, trialsOf } from './trials.ts'

/** The games of each round. Hard plays each by the corrections so far, so the first are short. */
const rounds = [110, 330, 660, 1100]

export interface Learnt {
  corrections: Corrections
  /** The weights of a nation's signs as a turn opens. Only a fit needs them. */
  opening: number[]
}

/** Learns what `plain` misjudges about traits, from twins of games that differ in one nation's luck. */
export function fitCorrections(plain: Judgement): Learnt {
  const outlook = deal('twins', 0, { plain, own: plain }).line.outlook(plain, 0)
  const signs = Object.keys(situationOf(outlook))
  const traitSigns = ofTraits(plain, outlook, outlook.player).signs.length
  const nationSigns = ofNation(plain, outlook).signs.length
  const equations = {
    opening: new Equations(nationSigns, nationSigns),
    beforePrestige: new Equations(traitSigns, nationSigns),
    afterPrestige: new Equations(traitSigns, nationSigns),
  }
  const bySign = (weights: number[]) =>
    Object.fromEntries(
      signs.map((sign) => [sign, weights.splice(0, traitSigns / signs.length)]),
    ) as Correction
  const learnt = (): Learnt => {
    const opening = equations.opening.solveAlike()
    const beforePrestige = bySign(equations.beforePrestige.solveGiven(opening))
    const afterPrestige = bySign(equations.afterPrestige.solveGiven(opening))
    return { corrections: { beforePrestige, afterPrestige }, opening }
  }

  let played = 0
  for (const games of rounds) {
    const learner = { plain, own: corrected(plain, learnt().corrections) }
    for (const number of range(games, played)) {
      const { line, seat } = deal('twins', number, learner)
      const chance = SeededChance.from(`${line.table.seed}/twins`)
      const trials = trialsOf(line, seat, learner, (action) =>
        otherFortune(line, seat, learner, action, chance),
      )
      for (const trial of trials) equations[trial.kind].add(trial)
    }
    played += games
  }
  return learnt()
}
