import { Command, Option } from 'commander'
import type { GameModule } from '../engine/module.ts'
import { packsOf } from '../engine/packs.ts'
import { gameModule } from '../games/index.ts'
import { gameOption } from './game-option.ts'
import { packFrom, packOption } from './pack-option.ts'
import { table, type TableLayout } from './table.ts'

interface Options {
  game: string
  pack?: string
  json?: boolean
  csv?: boolean
}

type Deck = ReturnType<GameModule['cards']>[string]

/** Longer text is wrapped, which keeps every table inside an ordinary terminal. */
const widestColumn = 48

export function cardsCommand(): Command {
  return new Command('cards')
    .description("list a game's cards")
    .addOption(gameOption())
    .addOption(packOption())
    .option('--json', 'print the cards as JSON')
    .addOption(new Option('--csv', 'print the pack as a file to edit and load with --pack').conflicts('json'))
    .action(listCards)
}

async function listCards(options: Options): Promise<void> {
  const game = gameModule(options.game)
  const own = await packFrom(game, options.pack)
  if (options.csv) {
    process.stdout.write(packsOf(game).write(own.pack))
    return
  }
  const decks = game.cards({ sides: game.info.sides.map(({ id }) => id), rules: [], ...own })
  console.log(options.json ? JSON.stringify(decks) : Object.entries(decks).map(deckTable).join('\n\n'))
}

function deckTable([name, cards]: [string, Deck]): string {
  const columns = [...new Set(cards.flatMap((card) => Object.keys(card)))]
  const cells = (column: string) => cards.map((card) => card[column] ?? '')
  const isLong = (column: string) => cells(column).some((cell) => String(cell).length > widestColumn)
  const isFigure = (column: string) => cells(column).some((cell) => typeof cell === 'number')
  const layout: TableLayout = {
    head: columns.map(capitalised),
    colAligns: columns.map((column) => (isFigure(column) ? 'right' : 'left')),
    colWidths: columns.map((column) => (isLong(column) ? widestColumn : null)),
    wordWrap: true,
  }
  const rows = cards.map((card) => columns.map((column) => card[column] ?? ''))
  return `${capitalised(name)} (${cards.length})\n${table(layout, rows)}`
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}
