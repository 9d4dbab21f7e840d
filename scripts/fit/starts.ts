import { pick, SeededChance, shuffle, type Chance } from '../../src-main/engine/chance.ts'
import type { Result } from '../../src-main/engine/game.ts'
import { at, range, sum } from '../../src-main/engine/lists.ts'
import type { GameModule, Setup } from '../../src-main/engine/module.ts'
import { chancesBy, handicapOf, type Start } from '../../src-main/engine/start.ts'
import { signsOfStart as nationSigns } from '../../src-main/games/global-resolution/bot/start-chances.ts'
import { HANDICAP_PRESTIGE } from '../../src-main/games/global-resolution/content/limits.ts'
import { signsOfStart as companySigns } from '../../src-main/games/globalization/bot/start-chances.ts'
import { gameModule } from '../../src-main/games/index.ts'
import type { Named } from './named.ts'
import { playGame, winShares } from './self-play.ts'
import { fitWinChances } from './win-chances.ts'
import { writeWeights } from './write.ts'

// Fits the chances that New game states, and checks them against fresh games.

interface Sample {
  setup: Setup
  start: Start
  result: Result
}

interface Study {
  game: string
  file: string
  games: { fit: number; check: number }
  /** A game takes one choice from each list. */
  rules: string[][][]
  signs: (setup: Setup, start: Start) => Named<string>[]
  /** More samples from one game. */
  variants?: (sample: Sample, lot: Chance) => Sample[]
}

const studies: Study[] = [
  {
    game: 'global-resolution',
    file: 'start-chances.json',
    games: { fit: 700, check: 500 },
    rules: [
      [[], [], ['short-game'], ['short-game'], ['long-game']],
      [[], [], ['balanced-start']],
    ],
    signs: nationSigns,
    variants: (sample, lot) => range(20).map(() => withOtherHandicaps(sample, lot)),
  },
  {
    game: 'globalization',
    file: 'fitted/start-chances.json',
    games: { fit: 2000, check: 600 },
    rules: [
      [[], [], [], ['long-game']],
      [[], ['level-start'], [], ['struggling-startup']],
    ],
    signs: companySigns,
  },
]

const only = process.argv[3]
for (const study of studies.filter(({ game }) => only === undefined || game === only)) {
  const { game, file, games, signs, variants = (sample: Sample) => [sample] } = study
  const lot = SeededChance.from('fit/starts')
  const position = ({ setup, start, result }: Sample) => ({
    features: signs(setup, start),
    won: winShares(result),
  })
  const samples = range(games.fit).flatMap((number) => variants(played(study, `fit/starts/${number}`), lot))
  const { weights } = fitWinChances(samples.map(position))
  writeWeights(`src-main/games/${game}/bot/${file}`, weights)

  const seats = range(games.check).flatMap((number) => {
    const { features, won } = position(played(study, `check/starts/${number}`))
    return chancesBy(weights, features).map((stated, seat) => ({ stated, won: at(won, seat) }))
  })
  const bands = Map.groupBy(
    seats.toSorted((a, b) => a.stated - b.stated),
    ({ stated }) => Math.floor(stated * 5),
  )
  for (const band of bands.values()) {
    const mean = (key: 'stated' | 'won') =>
      ((100 * sum(band.map((seat) => seat[key]))) / band.length).toFixed(1)
    console.log(`${band.length} fresh seats: ${mean('stated')}% stated, ${mean('won')}% won`)
  }
}

/** A game of Normals at a table drawn by lot. */
function played({ game, rules }: Study, seed: string): Sample {
  const module = gameModule(game)
  const lot = SeededChance.from(`${seed}/table`)
  const setup = { sides: sidesByLot(module, lot), rules: rules.flatMap((choices) => pick(choices, lot)) }
  const start = startByLot(setup, lot)
  const bots = module.bots(setup)
  const players = setup.sides.map(() => bots.normal.bind(bots))
  const plain = module.rules(setup)
  const result = playGame({ ...plain, setup: (dice, log) => plain.setup(dice, log, start) }, players, seed)
  return { setup, start, result }
}

function sidesByLot({ info: { sides, players } }: GameModule, lot: Chance): string[] {
  const count = players.min + lot.below(players.max - players.min + 1)
  const seated = shuffle(sides.slice(), lot).slice(0, count)
  return sides.filter((side) => seated.includes(side)).map(({ id }) => id)
}

function startByLot({ sides }: Setup, lot: Chance): Start {
  return { handicaps: sides.map(() => pick([0, 0, 0, 1, 2, 3], lot)) }
}

/** Starting PP hardly alter play, so a game's scores also tell how it would have ended with other handicaps. */
function withOtherHandicaps({ setup, start, result }: Sample, lot: Chance): Sample {
  const other = startByLot(setup, lot)
  const gift = (from: Start, seat: number) => handicapOf(from, seat, HANDICAP_PRESTIGE) ?? 0
  const scores = result.scores.map((score, seat) => score - gift(start, seat) + gift(other, seat))
  const winners = range(scores.length).filter((seat) => scores[seat] === Math.max(...scores))
  return { setup, start: other, result: { ...result, scores, winners } }
}
