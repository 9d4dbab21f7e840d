import { SeededChance } from '../../src-main/engine/chance.ts'
import { range, sum } from '../../src-main/engine/lists.ts'
import { NORMAL_WEIGHTS, type Weights } from '../../src-main/games/globalization/bot/weights.ts'
import {
  outlookOf,
  type Model,
  type Outlook,
  type Phase,
} from '../../src-main/games/globalization/bot/win-chance.ts'
import { info } from '../../src-main/games/globalization/info.ts'
import { isFinalRound } from '../../src-main/games/globalization/model/queries.ts'
import { tableFor } from './globalization-table.ts'
import { winShares } from './self-play.ts'
import { fitWinChances, type Position } from './win-chances.ts'

const gamesEach = 3000
/** Positions in one game are much alike, so only one in this many is kept. */
const thinning = { race: 16, final: 6 }

/** The few games that stall would otherwise outweigh the rest. */
const lastRound = 12

/** A search tries moves that no sound player makes, so the model must have seen where overspending leads. */
function reckless(weights: Weights): Weights {
  return { ...weights, officeReach: weights.officeReach + 60, insolvency: weights.insolvency / 2, thrift: 0 }
}

/** Learns who wins from where, at each size of table, in games of Normals and in games of Hards. */
export function fitModel(hardAt: (seats: number) => Weights): Model {
  const model: Model = { race: {}, final: {} }
  for (let seats = info.players.min; seats <= info.players.max; seats++) {
    const positions = positionsAt(seats, hardAt(seats))
    for (const phase of ['race', 'final'] as const) {
      const { weights, logLoss } = fitWinChances(positions[phase])
      model[phase][seats] = weights
      console.log(
        `${seats} seats, ${phase}: ${positions[phase].length} positions, log loss ${logLoss.toFixed(3)}`,
      )
    }
  }
  return model
}

function positionsAt(seats: number, hard: Weights): Record<Phase, Position<string>[]> {
  const { ruleset, portfolios, play } = tableFor(seats)
  const chance = SeededChance.from(`fit/positions/${seats}`)
  const positions: Record<Phase, Position<string>[]> = { race: [], final: [] }
  for (const number of range(gamesEach)) {
    const outlooks: Outlook[] = []
    const usual = number % 2 === 0 ? NORMAL_WEIGHTS : hard
    const seated = range(seats).map(() =>
      number % 3 === 0 && chance.below(2) === 0 ? reckless(usual) : usual,
    )
    const result = play(seated, `fit/positions/${seats}/${number}`, (state) => {
      const kept = chance.below(isFinalRound(ruleset, state) ? thinning.final : thinning.race) === 0
      if (kept && state.round <= lastRound) outlooks.push(outlookOf(ruleset, portfolios, state))
    })
    const shares = winShares(result)
    for (const { phase, features } of outlooks) {
      const won = shares.filter((_, seat) => features[seat] !== null)
      if (won.length < 2 || sum(won) < 1) continue
      positions[phase].push({ features: features.filter((own) => own !== null), won })
    }
  }
  return positions
}
