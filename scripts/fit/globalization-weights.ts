import { at, range, sum } from '../../src-main/engine/lists.ts'
import { NORMAL_WEIGHTS, type Weights } from '../../src-main/games/globalization/bot/weights.ts'
import { guesses } from './globalization-guesses.ts'
import { tableFor } from './globalization-table.ts'
import { ONE_SIDED, VETERAN } from './league/globalization.ts'
import { named, namesOf } from './named.ts'
import { winShares } from './self-play.ts'
import { fromGuesses, tune } from './tune.ts'

type Table = ReturnType<typeof tableFor>

/** With no rival and no spoiler, the two nudged sets of weights play each other. */
interface Bout {
  table: Table
  rival?: Weights
  /** Makes one seat's weights from those of all the others, who should keep it from winning. */
  spoiler?: (own: Weights) => Weights
}

/** This one is not fitted, since spoiling for ever would win a little more often. */
const patience = 10
/** Nor is this. It is far more than a card's cash, since a big hand also looks too well defended to sue. */
const hiddenCard = 50
/** A lead of this much net worth counts as much as a win. It steadies the fit, since a close game is mostly luck. */
const winningMargin = 1000
/** A game that runs this many rounds longer counts as much as a loss, so that it learns not to stall. */
const tediousRounds = 30
const eitherSign = ['crowd', 'crowdedReach', 'crowdedReserve', 'farReach', 'sharedRegion', 'rank']

const [two, three, four] = [tableFor(2), tableFor(3), tableFor(4)]
const long = tableFor(2, ['long-game'])
const startup = tableFor(2, ['struggling-startup'])
const hoarder = ONE_SIDED.hoarder(VETERAN)

/** A fit's steps go through its bouts in turn. */
const everyTable: Bout[] = [
  { table: two },
  { table: four },
  { table: two, rival: VETERAN },
  { table: long },
  { table: three },
  { table: two },
  { table: startup, rival: NORMAL_WEIGHTS },
  { table: four },
  { table: two },
  { table: long, rival: hoarder },
  { table: startup },
]
const crowds: Bout[] = [
  { table: four },
  { table: three },
  { table: four, rival: hoarder },
  { table: four },
  { table: three },
  { table: four, rival: VETERAN },
]

const equals: Bout[] = [
  { table: four },
  { table: three },
  { table: four },
  { table: four, spoiler: ONE_SIDED.hoarder },
]

const { start, nudges } = fromGuesses(guesses)
const guessed: Weights = { ...NORMAL_WEIGHTS, ...start }

export function fitForDuels(): Weights {
  return fitted(guessed, everyTable, { steps: 20_000, rate: 0.04, seed: 'fit/weights' })
}

/** A crowd's race is shorter, and spoiling one rival helps the rest. So it starts only halfway to a duel's weights. */
export function fitForCrowds(duel: Weights): Weights {
  const halfway = named(namesOf(nudges), (name) => (guessed[name] + duel[name]) / 2)
  const rough = fitted({ ...guessed, ...halfway }, crowds, { steps: 9000, rate: 0.03, seed: 'fit/crowds' })
  // By now the veteran is too weak to teach it more.
  return fitted({ ...rough, hiddenCard }, equals, { steps: 40_000, rate: 0.03, seed: 'fit/equals' })
}

function fitted(start: Weights, bouts: Bout[], pace: { steps: number; rate: number; seed: string }): Weights {
  const weights = tune<keyof Weights>({
    ...pace,
    start,
    nudges,
    positive: namesOf(nudges).filter((name) => !eitherSign.includes(name)),
    lead(one, other, seed, step) {
      const { table, rival, spoiler } = at(bouts, step % bouts.length)
      if (spoiler) return spoiling(table, other, spoiler, seed) - spoiling(table, one, spoiler, seed)
      if (rival) return against(table, one, rival, seed) - against(table, other, rival, seed)
      return (leadOf(table, one, other, seed).lead - leadOf(table, other, one, seed).lead) / 2
    },
  })
  return { ...weights, patience }
}

/** The deal decides who goes first, so one seat is as good as another. */
function against(table: Table, own: Weights, rival: Weights, seed: string): number {
  const { lead, rounds } = leadOf(table, own, rival, seed)
  return lead / 2 - rounds / tediousRounds
}

/** The spoiler's share of the win. */
function spoiling({ ruleset, play }: Table, own: Weights, spoiler: (own: Weights) => Weights, seed: string) {
  const seated = range(ruleset.seats).map((seat) => (seat === 0 ? spoiler(own) : own))
  return at(winShares(play(seated, seed)), 0)
}

/** The two take alternate seats. */
function leadOf({ ruleset, play }: Table, one: Weights, other: Weights, seed: string) {
  const seated = range(ruleset.seats).map((seat) => (seat % 2 === 0 ? one : other))
  let rounds = 0
  const result = play(seated, seed, ({ round }) => (rounds = round))
  const leads = winShares(result).map((won, seat) => {
    const merit = won + at(result.scores, seat) / ruleset.seats / winningMargin
    return seat % 2 === 0 ? merit : -merit
  })
  return { lead: sum(leads), rounds }
}
