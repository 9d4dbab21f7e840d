import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { range, sum } from '../../src-main/engine/lists.ts'
import { upgradesOf } from '../../src-main/games/index.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { Evening } from '../support/evening.ts'

const games = 10
const turns = games * 20
const people = 4

const row = (measure, total, among) => ({ measure, games, mean: Number((total / among).toFixed(2)) })

export default function evening() {
  const folder = mkdtempSync(join(tmpdir(), 'worldstage-bench-'))
  const saves = openSaves(folder, upgradesOf)
  try {
    const apart = range(games).map((game) => new Evening(saves, `evening ${game}`).playApart())
    const chairs = range(games).flatMap((game) => new Evening(saves, `evening ${game}`).playAtOneDesk())
    const total = (key) => sum(apart.map((game) => game[key]))
    return [
      row('longest chain of commits, a turn', total('waves'), turns),
      row('all commits, a turn', total('commits'), turns),
      row('chairs taken in hot-seat, a person and turn', chairs.length, turns * people),
      ...Object.entries(Object.groupBy(chairs, ({ why }) => why)).map(([why, some]) =>
        row(`  for ${why}`, some.length, turns * people),
      ),
    ]
  } finally {
    saves.db.close()
    rmSync(folder, { recursive: true })
  }
}
