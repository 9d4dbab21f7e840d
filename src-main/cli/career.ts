import { Mistake } from '../engine/mistake.ts'
import { levelInfo } from '../engine/levels.ts'
import { counted, inScore } from '../engine/words.ts'
import { gameModule } from '../games/index.ts'
import type { Host } from '../host/host.ts'
import type { GameCareer, Tally } from '../host/messages/career.ts'
import { figuresTable, printable, type Output } from './table.ts'

const figures = ({ games, wins }: Tally) => [String(games), String(wins)]

/** With no name, everyone who has one. */
export async function career({ careers }: Host, name?: string): Promise<Output> {
  if (name === undefined) {
    const people = await careers.people()
    const rows = people.map((person) => [printable(person.name), ...figures(person)])
    const text = figuresTable(['Name', 'Games', 'Wins'], rows)
    return { json: people, text: people.length > 0 ? text : 'Nobody has finished a game yet.' }
  }
  const { page } = await careers.overview({ name })
  if (!page) throw new Mistake(`Nobody called "${printable(name)}" has finished a game.`)
  const rivals = await careers.rivals({ name })
  const { gold, silver, bronze } = page.medals
  const text = [
    `${printable(page.name)}: ${counted(page.games, 'game')}, ${counted(page.wins, 'win')}, ${page.marked} marked`,
    `Medals: ${gold} gold, ${silver} silver, ${bronze} bronze`,
    ...page.byGame.map(gameText),
    figuresTable(
      ['Rival', 'Ahead', 'Level', 'Behind'],
      rivals.map((rival) => [printable(rival.name), ...[rival.ahead, rival.level, rival.behind].map(String)]),
    ),
  ]
  return { json: { ...page, rivals, history: await careers.games({ name }) }, text: text.join('\n') }
}

function gameText({ game, sides, levels, best, ...all }: GameCareer): string {
  const { info } = gameModule(game)
  const rows = [
    ['In all', ...figures(all)],
    ...sides.map((row) => [
      `As ${info.sides.find(({ id }) => id === row.side)?.name ?? ''}`,
      ...figures(row),
    ]),
    ...levels.map((row) => [`Against ${row.level ? levelInfo[row.level].name : 'people'}`, ...figures(row)]),
  ]
  const scores = best.map(({ score }) => inScore(info.score, score))
  return `${figuresTable([info.name, 'Games', 'Wins'], rows)}\nBest scores: ${scores.join(', ') || 'none'}`
}
