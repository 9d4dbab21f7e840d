/** How a row of cards is laid out. Lengths are in rems. */
export interface RowFit {
  /** Chips stand in columns this tall. Full cards have 1. */
  rows: number
  width: number
}

const CARD = { least: 5.4, most: 6.5, gap: 0.45, height: 9.25 }
const COMPANY_CHIP = { least: 7.75, most: 12.5 }
const ASSET_CHIP = { least: 6.5, most: 8 }
const CHIP_GAP = 0.25
/** The companies take this much for their heading, however few they are. */
const HEADING = 9
/** The height at which four chips stand clear of a scroll bar. */
const FOUR_CHIPS = 9.5

/**
 * Shares a shelf between the companies and the hand. Cards narrow first. Then they fold into chips,
 * the companies before the hand since the map shows them too. What still does not fit is scrolled.
 */
export function fitShelf(
  shelf: { width: number; height: number },
  companies: number,
  cards: number,
): Record<'companies' | 'hand', RowFit> {
  const tallEnough = shelf.height >= CARD.height
  const shared = Math.min(shelf.width / (companies + cards), (shelf.width - HEADING) / cards) - CARD.gap
  if (tallEnough && shared >= CARD.least) {
    const both = { rows: 1, width: Math.min(shared, CARD.most) }
    return { companies: both, hand: both }
  }

  const rows = shelf.height >= FOUR_CHIPS ? 4 : 3
  const companyColumns = Math.ceil(companies / rows)
  const forHand = shelf.width - Math.max(HEADING, companyColumns * (COMPANY_CHIP.least + CHIP_GAP))
  const unfolded = tallEnough && forHand / cards - CARD.gap >= CARD.least
  const handColumns = unfolded ? cards : Math.ceil(cards / rows)
  const gap = unfolded ? CARD.gap : CHIP_GAP
  const handWidth = within(unfolded ? CARD : ASSET_CHIP, forHand / handColumns - gap)
  const forCompanies = shelf.width - handColumns * (handWidth + gap)
  return {
    companies: { rows, width: within(COMPANY_CHIP, forCompanies / companyColumns - CHIP_GAP) },
    hand: { rows: unfolded ? 1 : rows, width: handWidth },
  }
}

function within({ least, most }: { least: number; most: number }, width: number): number {
  return width > least ? Math.min(width, most) : least
}
