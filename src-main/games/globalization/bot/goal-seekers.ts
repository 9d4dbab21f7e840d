import { medalCount, medalFor, medals, type Aim, type Measures } from '../../../engine/goals.ts'
import { best } from '../../../engine/lists.ts'
import type { Bots, Setup } from '../../../engine/module.ts'
import type { RegionId } from '../content/regions.ts'
import { isFinalRound, lastRoundOf } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import type { State } from '../model/state.ts'
import { unseenCompanies } from '../model/unseen.ts'
import { viewOf, type View } from '../model/view.ts'
import type { GlobalizationRules } from '../rules/index.ts'
import { candidates, type Action } from '../rules/moves/index.ts'
import { resultOf } from '../rules/result.ts'
import { rulesetOf } from '../rules/ruleset-of.ts'
import { decide } from './decide.ts'
import { hardWeights } from './hard-weights.ts'
import { bots } from './index.ts'
import { Judge } from './judge.ts'
import { plan } from './plan.ts'
import { Portfolios } from './portfolios.ts'
import type { Prospect } from './prospect.ts'
import { shortfallFrom } from './pursuit.ts'
import { reason } from './reason.ts'
import { movesAmong, urgency } from './transactions.ts'
import { EASY_WEIGHTS, NORMAL_WEIGHTS, type Weights } from './weights.ts'

/** While it lacks something, every level reads the Companies deck. */
const SCOUTING = { scoutTop: 0.3, scoutNext: 0.2, scoutFlip: 0.15, digging: 0.6 }
/** The share of a wanted company's worth that an office in its region earns, for any auction to come. */
const FOOTHOLD = 0.25

/** The bots for the player's seat in a scenario. */
export function goalSeekers(setup: Setup, aim: Aim, measures: Measures<View>) {
  const ruleset = rulesetOf(setup)
  const portfolios = new Portfolios(ruleset)
  const rivals = bots(setup)
  const shortfall = shortfallFrom(ruleset, aim)

  class Seeker extends Judge {
    override worth(prospect: Prospect): number {
      return super.worth(prospect) - shortfall(prospect)
    }
  }

  function judgeOf(view: View, weights: Weights): Judge {
    const judge = new Seeker(ruleset, portfolios, view, weights)
    const { now } = judge
    const lacking = shortfall(now)
    if (lacking === 0) return judge
    const unsold = [...view.seenCompanies, ...unseenCompanies(ruleset, view)].map((id) =>
      companyOf(ruleset, id),
    )
    const foothold = (region: RegionId) => {
      const there = unsold.filter((company) => company.region === region)
      return FOOTHOLD * Math.max(0, ...there.map(({ id }) => lacking - shortfall(now.buying(id))))
    }
    return new Seeker(ruleset, portfolios, view, { ...weights, ...SCOUTING }, (_, action) =>
      action.type === 'buildOffice' && !judge.final ? foothold(action.region) : 0,
    )
  }

  /** It does not end the game while a goal lacks something. */
  function choose(judge: Judge): Action {
    const action = decide(judge)
    if (action.type !== 'knock' || shortfall(judge.now) === 0) return action
    return best(movesAmong(judge, candidates(ruleset, judge.view)), (move) => urgency(judge, move)).action
  }

  function payoffs(state: State): number[] {
    const medal = medalFor(measures, aim, { ...resultOf(ruleset, state), view: viewOf(state, aim.seat) })
    return aim.sides.map((_, seat) => (seat === aim.seat ? medalCount(medal) / medals.length : 0))
  }

  return {
    easy: (view) => choose(judgeOf(view, EASY_WEIGHTS)),
    normal: (view) => choose(judgeOf(view, NORMAL_WEIGHTS)),
    hard: {
      choose: (view) =>
        view.viewer === aim.seat ? choose(judgeOf(view, hardWeights(ruleset))) : rivals.normal(view),
      // Once the end is in sight, it plays its best few moves out, and counts the medals.
      plan(view) {
        const judge = judgeOf(view, hardWeights(ruleset))
        const first = choose(judge)
        const isEndgame =
          isFinalRound(ruleset, view) ||
          view.round + 1 === lastRoundOf(ruleset, view) ||
          first.type === 'knock'
        const { moves, work } = isEndgame ? plan(judge) : { moves: [], work: 0 }
        const key = JSON.stringify(first)
        return { moves: [first, ...moves.filter((move) => JSON.stringify(move) !== key)], work }
      },
      settled: () => false,
      evaluate: payoffs,
      payoffs,
      reason: (view, action) => reason(judgeOf(view, hardWeights(ruleset)), action),
    },
  } satisfies Bots<GlobalizationRules>
}
