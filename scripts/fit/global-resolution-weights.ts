import { at, sum } from '../../src-main/engine/lists.ts'
import type { Setup } from '../../src-main/engine/module.ts'
import { fittedJudgement, type Fit } from '../../src-main/games/global-resolution/bot/fitted.ts'
import { NORMAL } from '../../src-main/games/global-resolution/bot/normal.ts'
import type { Judgement } from '../../src-main/games/global-resolution/bot/outlook.ts'
import { rules } from '../../src-main/games/global-resolution/rules/index.ts'
import { rulesetOf } from '../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { handsInStep } from './global-resolution-deck.ts'
import { guesses } from './global-resolution-guesses.ts'
import { playerWith, tableOf, withoutOffers } from './global-resolution-table.ts'
import { VETERAN } from './league/global-resolution.ts'
import { playGame } from './self-play.ts'
import { fromGuesses, tune } from './tune.ts'

const steps = 4400
/** The lead in PP that counts as a whole win. */
const decisiveLead = 75

/** The steps go through these in turn. With no rival, the two nudged sets of weights play each other. */
const bouts: { seats: number; rival?: Judgement }[] = [
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 2 },
  { seats: 2, rival: VETERAN },
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 2 },
  { seats: 2, rival: NORMAL },
  { seats: 6 },
]

export function fitWeights(): Fit {
  return tune<keyof Fit>({
    ...fromGuesses(guesses),
    steps,
    rate: 0.04,
    seed: 'fit/weights',
    lead: (one, other, seed, step) => Math.max(-1, Math.min(1, lead(one, other, seed, step) / decisiveLead)),
    positive: [
      'near',
      'nearShare',
      'spreadBefore',
      'spreadAfter',
      'spreadPerTurn',
      'rivalry',
      'draw',
      'spareCard',
      'laterNeeds',
      'patience',
    ],
  })
}

function lead(oneFit: Fit, otherFit: Fit, seed: string, step: number): number {
  const { seats, rival } = at(bouts, step % bouts.length)
  const lap = Math.floor(step / bouts.length)
  const setup = tableOf(seats, lap)
  const [one, other] = [fittedJudgement(oneFit), fittedJudgement(otherFit)]
  if (!rival) return (leadOf(setup, [one, other], seed) - leadOf(setup, [other, one], seed)) / 2
  const against = (own: Judgement) =>
    Math.floor(step / 2) % 2 === 0 ? leadOf(setup, [own, rival], seed) : -leadOf(setup, [rival, own], seed)
  return (against(one) - against(other)) / 2
}

/** The two take alternate seats. The first one's lead counts, and not its score. */
function leadOf(setup: Setup, pair: Judgement[], seed: string): number {
  const ruleset = rulesetOf(setup)
  const players = setup.sides.map((_, seat) => playerWith(ruleset, withoutOffers(at(pair, seat % 2))))
  const { scores } = playGame(rules(setup), players, seed, handsInStep(ruleset, seed))
  return sum(scores.map((score, seat) => (seat % 2 === 0 ? score : -score)))
}
