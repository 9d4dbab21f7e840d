import type { Seat } from '../../../engine/game.ts'
import type { Holding } from '../../../engine/scenario.ts'
import { cardName, cashIn, cashValue } from '../content/assets.ts'
import { money } from '../content/figures.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import type { Position } from '../rules/position.ts'
import { cardKey, industryIcon } from './keys.ts'

/** What a seat starts a scenario with. Nothing is listed for one that is dealt as usual. */
export function holdings(ruleset: Ruleset, { seats }: Position, seat: Seat): Holding[] {
  const placed = seats[seat]
  if (!placed) return []
  const { hand, debt, offices, companies } = placed.player
  return [
    { label: 'Cash', figure: money(cashIn(hand)), icon: 'capital' },
    ...(debt > 0 ? [{ label: 'Debt', figure: money(debt), icon: 'debt' }] : []),
    { label: 'Offices', figure: String(offices.length), icon: 'office' },
    ...companies
      .map((id) => companyOf(ruleset, id))
      .map((company) => ({ label: company.name, icon: industryIcon(company) })),
    ...hand.flatMap((copies, card) =>
      copies > 0 && cashValue(card) === 0
        ? { label: cardName(card), icon: cardKey(card), ...(copies > 1 && { figure: `×${copies}` }) }
        : [],
    ),
    ...(placed.dealt > 0 ? [{ label: 'Random cards', figure: String(placed.dealt) }] : []),
  ]
}
