import Table from 'cli-table3'
import { Command } from 'commander'
import type { GameModule } from '../engine/module.ts'
import { gameModule, games } from '../games/index.ts'

type Deck = ReturnType<GameModule['cards']>[string]

/** Longer text is wrapped, which keeps every table inside an ordinary terminal. */
const widestColumn = 48

export function cardsCommand(): Command {
  return new Command('cards')
    .description("list a game's cards")
    .requiredOption('--game <game>', games.map(({ info }) => info.id).join(' or '))
    .option('--json', 'print the cards as JSON')
    .action((options: { game: string; json?: boolean }) => {
      const game = gameModule(options.game)
      const decks = game.cards({ sides: game.info.sides.map(({ id }) => id), rules: [] })
      if (options.json) console.log(JSON.stringify(decks))
      else console.log(Object.entries(decks).map(deckTable).join('\n\n'))
    })
}

function deckTable([name, cards]: [string, Deck]): string {
  const columns = [...new Set(cards.flatMap((card) => Object.keys(card)))]
  const cells = (column: string) => cards.map((card) => card[column] ?? '')
  const isLong = (column: string) => cells(column).some((cell) => String(cell).length > widestColumn)
  const isFigure = (column: string) => cells(column).some((cell) => typeof cell === 'number')
  const table = new Table({
    head: columns.map(capitalised),
    colAligns: columns.map((column) => (isFigure(column) ? 'right' : 'left')),
    colWidths: columns.map((column) => (isLong(column) ? widestColumn : null)),
    wordWrap: true,
    style: { head: [], border: [], compact: true },
  })
  table.push(...cards.map((card) => columns.map((column) => card[column] ?? '')))
  return `${capitalised(name)} (${cards.length})\n${table.toString()}`
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}
