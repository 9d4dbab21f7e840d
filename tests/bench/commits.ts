import { range, sum } from '../../src-main/engine/lists.ts'
import { SheetGame } from '../support/on-sheets.ts'

const games = 60

function played(game, rivals) {
  const table = new SheetGame({ seed: `commits ${game}`, people: [game % 6], rivals })
  table.playOut((seat) => table.advice(seat))
  const moves = table.record.rounds.flatMap(({ steps }) => steps).filter(({ move }) => move?.by === 'person')
  return { commits: table.commits.length, questions: moves.length }
}

export default function commits() {
  return ['normal', 'hard'].map((rivals) => {
    const counts = range(games).map((game) => played(game, rivals))
    const mean = (key) => Number((sum(counts.map((count) => count[key])) / games).toFixed(1))
    const most = Math.max(...counts.map((count) => count.commits))
    return { rivals, games, mean: mean('commits'), most, 'asked singly': mean('questions') }
  })
}
