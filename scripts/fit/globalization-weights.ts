import { at, range, sum } from '../../src-main/engine/lists.ts'
import { NORMAL_WEIGHTS, type Weights } from '../../src-main/games/globalization/bot/weights.ts'
import { tableFor } from './globalization-table.ts'
import { namesOf } from './named.ts'
import { winShares } from './self-play.ts'
import { tune } from './tune.ts'

const steps = 32_000
/** The size of table at each step, in turn. */
const tables = [2, 4, 3, 4].map((seats) => tableFor(seats))
/** A lead of this much net worth counts as much as a win. It steadies the fit, since a close game is mostly luck. */
const winningMargin = 1000

/** `jump` is left out, since it would learn to drag auctions out with small raises. */
const nudges: Partial<Weights> = {
  horizon: 0.8,
  lastTurns: 0.4,
  cardCash: 0.3,
  cardPromise: 5,
  ipoPromise: 8,
  lawyer: 6,
  disaster: 8,
  broker: 10,
  reclaim: 0.2,
  idleCard: 5,
  companyPromise: 15,
  latePromise: 25,
  officeReach: 14,
  crowdedReach: 6,
  presencePull: 40,
  earlyDebt: 0.2,
  lateDebt: 0.8,
  leadersDebt: 0.6,
  heavyDebt: 20,
  reserve: 12,
  trustInIpo: 0.25,
  insolvency: 0.8,
  cushion: 25,
  alarm: 150,
  trustInDraw: 0.15,
  defaulting: 60,
  surplus: 0.2,
  knockInReach: 150,
  knockInSight: 80,
  knockBehind: 60,
  rivalry: 0.3,
  focus: 0.8,
  crowd: 0.15,
  rivalIncome: 0.5,
  rivalKnock: 60,
  rivalDefault: 100,
  sharing: 0.25,
  withdrawal: 0.6,
  suit: 8,
  privateAuction: 0.2,
  digging: 0.15,
  scoutTop: 0.12,
  scoutNext: 0.08,
  scoutFlip: 0.05,
  scoutUnseen: 0.3,
  officeFirst: 0.4,
  ipoFirst: 0.2,
  auctionFirst: 0.25,
  contested: 0.2,
  gift: 0.4,
  exposure: 0.25,
  denial: 0.2,
  thrift: 0.5,
}

/** Starts from Normal's opinions, and lets self-play move them. */
export function fitWeights(): Weights {
  return tune<keyof Weights>({
    // Normal always knocks, and from there no nudge would be felt.
    start: { ...NORMAL_WEIGHTS, knockBehind: 150 },
    nudges,
    steps,
    rate: 0.035,
    seed: 'fit/weights',
    positive: namesOf(nudges).filter((name) => name !== 'crowd' && name !== 'crowdedReach'),
    lead,
  })
}

/** The two take alternate seats, and then play the same deal the other way round. */
function lead(one: Weights, other: Weights, seed: string, step: number): number {
  const { ruleset, play } = at(tables, step % tables.length)
  const leads = [0, 1].flatMap((first) => {
    const seated = range(ruleset.seats).map((seat) => (seat % 2 === first ? one : other))
    const result = play(seated, seed)
    return winShares(result).map((won, seat) => {
      const merit = won + at(result.scores, seat) / ruleset.seats / winningMargin
      return seated[seat] === one ? merit : -merit
    })
  })
  return sum(leads) / 2
}
