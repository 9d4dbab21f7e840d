import { rowIndex } from '../../../engine/dice-table.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, sum } from '../../../engine/lists.ts'
import { strategicValue } from '../content/crises.ts'
import type { Effect } from '../content/effects.ts'
import { CRISES_FORESEEN } from '../content/limits.ts'
import type { Row } from '../content/rows.ts'
import type { Trait } from '../content/stats.ts'
import type { TableId } from '../content/table-id.ts'
import { TABLES } from '../content/tables.ts'
import type { Modifier, Source } from '../model/events.ts'
import { change, drawCards, luckFor, rollD6, type Play } from '../model/play.ts'
import { rivalsOf, spoilsTrait } from '../model/queries.ts'
import { topCrises } from '../model/view.ts'
import { totalModifier } from './crises/terms.ts'

/** The card behind an effect, with whatever its player chose. */
export interface Cause {
  source: Source
  card: number | null
  trait?: Trait | null
  target?: Seat | null
}

/** The active player rolls once, and takes the row's effects. */
export function rollOnTable(play: Play, table: TableId, modifiers: Modifier[], cause: Cause): Row {
  const { seat } = play.state
  const { source, card } = cause
  const printed = TABLES[table]
  const face = luckFor(play, 'table', source, card).die(printed.sides)
  const row = rowIndex(printed, face + totalModifier(modifiers))
  play.log?.push({
    type: 'roll',
    seat,
    source,
    card,
    table,
    face,
    modifiers,
    row,
    changes: [],
    reveals: true,
  })
  const result = at(printed.rows, row)
  takeEffects(play, seat, result.effects, cause)
  return result
}

export function takeEffects(play: Play, seat: Seat, effects: readonly Effect[], cause: Cause): void {
  for (const effect of effects) takeEffect(play, seat, effect, cause)
}

function takeEffect(play: Play, seat: Seat, effect: Effect, cause: Cause): void {
  switch (effect.type) {
    case 'change':
      change(play, seat, effect.stat, effect.by)
      break
    case 'prestigeDice': {
      const dice = rollD6(luckFor(play, 'prestige', cause.source, cause.card), effect.dice)
      change(play, seat, 'prestige', effect.sign * sum(dice), dice)
      break
    }
    case 'chosenTrait':
      change(play, seat, given(cause.trait), effect.by)
      break
    case 'spoils':
      change(play, seat, spoilsTrait(play.state, given(cause.card)), strategicValue(given(cause.card)))
      break
    case 'concession':
      change(play, seat, 'social', -strategicValue(given(cause.card)))
      break
    case 'roll':
      rollOnTable(play, effect.table, [], cause)
      break
    case 'steal':
      steal(play, seat, given(cause.target), effect)
      break
    case 'target':
      takeEffects(play, given(cause.target), effect.effects, cause)
      break
    case 'allOthers':
      for (const rival of rivalsOf(play.state, seat)) takeEffects(play, rival, effect.effects, cause)
      break
    case 'draw':
      drawCards(play, seat, 1)
      break
    case 'extraPlay':
      at(play.state.players, seat).plays++
      break
    case 'extraCrisis':
      at(play.state.players, seat).flips++
      break
    case 'look':
      lookAhead(play, seat)
  }
}

function steal(play: Play, thief: Seat, victim: Seat, loot: { stat: Trait; amount: number }): void {
  const taken = Math.min(loot.amount, at(play.state.players, victim)[loot.stat])
  change(play, victim, loot.stat, -taken)
  change(play, thief, loot.stat, taken)
}

function lookAhead({ state, log }: Play, seat: Seat): void {
  const count = Math.min(CRISES_FORESEEN, state.crisisDeck.pile.length)
  at(state.players, seat).foresight = count
  log?.push({
    type: 'look',
    seat,
    count,
    reveals: count > 0,
    secret: { seats: [seat], cards: topCrises(state, count) },
  })
}

function given<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('An effect lacks its card, trait or target.')
  return value
}
