import { SingleBar } from 'cli-progress'
import { Command, InvalidArgumentError, Option } from 'commander'
import { availableParallelism } from 'node:os'
import { gamesADeal, scenarioTournament, type Played, type Tournament } from '../ai/arena.ts'
import { checkTournament, runTournament } from '../ai/tournament.ts'
import { levels } from '../engine/levels.ts'
import { Mistake } from '../engine/mistake.ts'
import { botName, type BotName } from '../engine/styles.ts'
import { gameModule, upgradesOf } from '../games/index.ts'
import { recordOf } from '../host/library/arena-record.ts'
import { dataFolder } from '../platform/data-folder.ts'
import { openSaves } from '../saves/saves.ts'
import { gameOption } from './game-option.ts'
import { packFrom, packOption } from './pack-option.ts'
import { scenarioNamed } from './scenarios.ts'
import { standingsText } from './standings-text.ts'

interface Options {
  game?: string
  scenario?: string
  bots: BotName[]
  games: number
  seed: string
  rule?: string[]
  pack?: string
  effort: number
  jobs?: number
  duplicate?: boolean
  save?: boolean
  json?: boolean
  data?: string
}

export function simulateCommand(workerUrl: URL): Command {
  return new Command('simulate')
    .description('play bots against each other, and report who wins')
    .addOption(gameOption().makeOptionMandatory(false))
    .addOption(
      new Option(
        '--scenario <id|file>',
        'play a scenario, with the one bot of --bots in the player’s seat',
      ).conflicts(['rule', 'pack', 'duplicate']),
    )
    .requiredOption(
      '--bots <list>',
      `one for each seat, with commas between: ${levels.join(', ')}; in a style, such as hard:hawk`,
      botList,
    )
    .option('--games <n>', 'how many games to play', wholeNumber(100_000_000), 100)
    .option('--seed <seed>', 'the same seed gives the same games', seedText, '1')
    .option('--rule <name>', 'a variation, house rule or other reading; may be repeated', collect)
    .addOption(packOption())
    .option(
      '--jobs <n>',
      'how many threads to play in (default: one for each core, up to 6)',
      wholeNumber(64),
    )
    .option('--effort <share>', 'how much of its thinking Hard does, from 0 to 1', share, 1)
    .option('--duplicate', 'play each deal once for each rotation of the bots, so that luck cancels')
    .option('--save', 'keep each game as a saved game')
    .option('--json', 'print the result as JSON')
    .action((_, command: Command) => simulate(command.optsWithGlobals<Options>(), workerUrl))
}

/** Each thread takes about 35 MB, so six stay under 400 MB. */
export function usualJobs(): number {
  return Math.min(6, availableParallelism())
}

async function simulate(options: Options, workerUrl: URL): Promise<void> {
  const { seed, effort, duplicate, jobs = usualJobs(), save = false } = options
  const tournament: Tournament = { ...(await tableFor(options)), seed, effort, duplicate, record: save }
  const module = gameModule(tournament.game)
  checkTournament(module, tournament)
  const games = inWholeDeals(options.games, gamesADeal(tournament))

  const saves = save ? openSaves(dataFolder(options.data), upgradesOf) : null
  const bar = new SingleBar({
    format: '{bar} {value} of {total} games, {eta_formatted} left',
    stream: process.stderr,
    clearOnComplete: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
  })
  const onPlayed = (played: Played) => {
    saves?.slots.add(recordOf(tournament, played))
    bar.increment()
  }

  bar.start(games, 0)
  const standings = await runTournament(module, tournament, { games, jobs, workerUrl, onPlayed }).finally(
    () => {
      bar.stop()
      saves?.db.close()
    },
  )
  console.log(options.json ? JSON.stringify(standings) : standingsText(module.info, standings))
}

async function tableFor({ game, scenario: name, bots, rule = [], pack }: Options) {
  if (name === undefined) {
    if (game === undefined) throw new Mistake("required option '--game <game>' not specified")
    return { game, bots, rules: [...new Set(rule)], ...(await packFrom(gameModule(game), pack)) }
  }
  const scenario = await scenarioNamed(name)
  const { info } = gameModule(scenario.game)
  const player = levels.find((level) => level === bots[0])
  if (!player || bots.length > 1)
    throw new Mistake('A scenario seats its own rivals. Give --bots one level, for the player’s seat.')
  if (game !== undefined && game !== info.id) throw new Mistake(`That scenario is one of ${info.name}.`)
  return scenarioTournament(info, scenario, player)
}

/** A deal that was left half played would keep its luck. */
function inWholeDeals(asked: number, each: number): number {
  const games = Math.ceil(asked / each) * each
  if (games > asked) console.error(`Each deal takes ${each} games, so ${games} are played, not ${asked}.`)
  return games
}

/** The styles are checked once the game is known. */
function botList(text: string): BotName[] {
  return text.split(',').map((name) => {
    const [first, style, ...more] = name.split(':').map((word) => word.trim().toLowerCase())
    const level = levels.find((known) => known === first)
    if (level && more.length === 0) return botName(level, style)
    throw new InvalidArgumentError(`There is no bot "${name.trim()}". Choose from ${levels.join(', ')}.`)
  })
}

function wholeNumber(most: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`)
  }
}

function share(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text)
  throw new InvalidArgumentError('Give a number from 0 to 1.')
}

function seedText(text: string): string {
  if (text.length >= 1 && text.length <= 100) return text
  throw new InvalidArgumentError('Give a number or a text of up to 100 characters.')
}

function collect(name: string, earlier: string[] = []): string[] {
  return [...earlier, name]
}
