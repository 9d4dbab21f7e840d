import type { Chance } from '../../../../engine/chance.ts'
import { facesByRow } from '../../../../engine/dice-table.ts'
import type { Game } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { TableId } from '../../content/table-id.ts'
import { TABLES } from '../../content/tables.ts'
import type { Change, Event } from '../../model/events.ts'
import type { View } from '../../model/view.ts'
import type { Action } from '../../rules/moves/index.ts'
import type { Types } from '../../rules/types.ts'

/**
 * Plays a legal action on an imagined copy of the game, with the D20 showing `faces` in turn, and
 * gives the changes up to the last of those rolls. Changes that a D6 decides are left out.
 */
export function trial(
  game: Game<Types>,
  view: View,
  action: Action,
  faces: readonly number[] = [],
): Change[] {
  const waiting = [...faces]
  const chance: Chance = { die: (sides) => (sides === 20 ? (waiting.shift() ?? 1) : 1), below: () => 0 }
  const log: Event[] = []
  game.apply(game.imagine(view, chance), action, chance, log)
  const [own] = log
  const rolls = log.filter(({ type }) => type === 'roll').slice(0, faces.length)
  const events = own && own.type !== 'roll' ? [own, ...rolls] : rolls
  return events.flatMap((event) => ('changes' in event ? event.changes : [])).filter(({ dice }) => !dice)
}

/** Faces that reach each row that can come up, followed through any row that rolls again. */
export function waysToFall(id: TableId, modifier: number): number[][] {
  const table = TABLES[id]
  let face = 0
  return facesByRow(table, modifier).flatMap((count, index) => {
    if (count === 0) return []
    face += count
    const again = at(table.rows, index).effects.find((effect) => effect.type === 'roll')
    const sequels = again ? waysToFall(again.table, 0) : [[]]
    return sequels.map((later) => [face, ...later])
  })
}
