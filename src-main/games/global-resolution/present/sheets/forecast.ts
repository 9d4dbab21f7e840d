import { facesByRow } from '../../../../engine/dice-table.ts'
import { at, sum } from '../../../../engine/lists.ts'
import { strategicValue, type CrisisId } from '../../content/crises.ts'
import { TOLLS, type CrisisAction } from '../../content/decision-lists.ts'
import type { Effect } from '../../content/effects.ts'
import type { Row } from '../../content/rows.ts'
import { TRAITS, type Trait } from '../../content/stats.ts'
import type { TableId } from '../../content/table-id.ts'
import { TABLES } from '../../content/tables.ts'
import { activePlayer, openCrisis, spoilsTrait } from '../../model/queries.ts'
import type { CrisisDecision, HeldCrisis } from '../../model/state.ts'
import type { ActorView, View } from '../../model/view.ts'
import { termsOf, totalModifier } from '../../rules/crises/terms.ts'

export interface Spread {
  worst: number
  /** The mean. */
  likely: number
  best: number
}

const exactly = (figure: number): Spread => ({ worst: figure, likely: figure, best: figure })

/** What the dice of a desk and the End phase's losses can do to each trait, beyond the prices paid. */
export class Forecast {
  readonly #parts: Record<Trait, Spread[]> = { economy: [], defence: [], social: [], environment: [] }
  /** The crises whose loss is in `#parts`, or has been taken already. */
  readonly #counted = new Set<CrisisId>()

  /** Takes the game as it stands. Its End phase asks for discards after the losses. */
  constructor(view: View) {
    if (view.seat !== view.viewer || view.decision?.kind !== 'discard') return
    for (const { card } of activePlayer(view).crises) this.#counted.add(card)
  }

  /** Takes the view before the answer. */
  add(view: ActorView, decision: CrisisDecision, action: CrisisAction): void {
    const { response, rolls, modifiers } = termsOf(view, decision, action)
    const { table } = response
    if (!table) return
    const crisis = openCrisis(view, decision.card)
    // One roll decides whether an Economic crisis lasts until its loss.
    const timer = crisis?.type === 'economic' && rolls === 1 ? crisis.timer : null
    if (timer !== null) this.#counted.add(decision.card)
    for (const trait of TRAITS) {
      const reading = { view, card: decision.card, trait }
      const toll = ofEffects(TOLLS.economic, reading)
      const once = ofTable(table, totalModifier(modifiers), (row) =>
        added([ofEffects(row.effects, reading), timer === null ? exactly(0) : lasting(row, timer, toll)]),
      )
      this.#parts[trait].push(...Array<Spread>(rolls).fill(once))
    }
  }

  /** Takes the view after the last answer. No trait falls below 0. */
  after(view: View): (trait: Trait) => Spread {
    const player = activePlayer(view)
    const tolled = player.crises.filter(({ card }) => !this.#counted.has(card))
    return (trait) => {
      const tolls = tolled.map((crisis) => ofEffects(tollOf(crisis), { view, card: crisis.card, trait }))
      const { worst, likely, best } = added([exactly(player[trait]), ...this.#parts[trait], ...tolls])
      return { worst: Math.max(0, worst), likely: Math.max(0, Math.round(likely)), best: Math.max(0, best) }
    }
  }
}

/** The most of a trait that one roll on a crisis's table can take. */
export function worstLoss(table: TableId, reading: Reading): number {
  return Math.max(0, -ofTable(table, 0, (row) => ofEffects(row.effects, reading)).worst)
}

interface Reading {
  view: View
  card: CrisisId
  trait: Trait
}

function tollOf({ type }: HeldCrisis): readonly Effect[] {
  return type === 'disaster' || type === 'economic' ? TOLLS[type] : []
}

/** An Economic crisis's loss, as far as a row leaves the crisis open. */
function lasting({ ends, shortens }: Row, timer: number, toll: Spread): Spread {
  if (ends) return exactly(0)
  const stays = shortens ? Math.min(6, timer - 1) : 6
  return mixed([
    { weight: stays, spread: toll },
    { weight: 6 - stays, spread: exactly(0) },
  ])
}

function ofEffects(effects: readonly Effect[], reading: Reading): Spread {
  const { view, card, trait } = reading
  return added(
    effects.map((effect) => {
      if (effect.type === 'roll') return ofTable(effect.table, 0, (row) => ofEffects(row.effects, reading))
      if (effect.type === 'spoils')
        return exactly(spoilsTrait(view, card) === trait ? strategicValue(card) : 0)
      return exactly(effect.type === 'change' && effect.stat === trait ? effect.by : 0)
    }),
  )
}

function ofTable(id: TableId, modifier: number, ofRow: (row: Row) => Spread): Spread {
  const table = TABLES[id]
  return mixed(
    facesByRow(table, modifier).map((weight, row) => ({ weight, spread: ofRow(at(table.rows, row)) })),
  )
}

function added(spreads: readonly Spread[]): Spread {
  const total = (key: keyof Spread) => sum(spreads.map((spread) => spread[key]))
  return { worst: total('worst'), likely: total('likely'), best: total('best') }
}

/** One of several, each as likely as its weight. */
function mixed(ways: readonly { weight: number; spread: Spread }[]): Spread {
  const open = ways.filter(({ weight }) => weight > 0)
  return {
    worst: Math.min(...open.map(({ spread }) => spread.worst)),
    likely:
      sum(open.map(({ weight, spread }) => weight * spread.likely)) / sum(open.map(({ weight }) => weight)),
    best: Math.max(...open.map(({ spread }) => spread.best)),
  }
}
