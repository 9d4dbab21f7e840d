/** How a row of cards is laid out. Lengths are in rems. */
export interface RowFit {
  /** Chips stand in columns this tall. Full cards have 1. */
  rows: number
  width: number
}

interface Widths {
  least: number
  most: number
}

const CARD = { least: 5.4, most: 6.5, gap: 0.45, height: 9.25 }
const COMPANY_CHIP = { least: 7.75, most: 12.5 }
const ASSET_CHIP = { least: 6.5, most: 8 }
/** A token is a chip without its name. */
const COMPANY_TOKEN = { least: 2, most: 3.5 }
const ASSET_TOKEN = { least: 2.75, most: 4.5 }
const CHIP_GAP = 0.25
/** The companies take this much for their heading, however few they are. */
const HEADING = 9
/** The height at which four chips stand clear of a scroll bar. */
const FOUR_CHIPS = 9.5

/**
 * Shares a shelf between the companies and the hand. Cards narrow first. Then they fold into chips, and
 * last into tokens, the companies before the hand since the map shows them too.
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
  const besideCompanies = ({ least }: Widths) =>
    shelf.width - Math.max(HEADING, companyColumns * (least + CHIP_GAP))
  const unfolded = tallEnough && besideCompanies(COMPANY_CHIP) / cards - CARD.gap >= CARD.least
  const handColumns = unfolded ? cards : Math.ceil(cards / rows)
  const gap = unfolded ? CARD.gap : CHIP_GAP
  const handRoom = (company: Widths) => besideCompanies(company) / handColumns - gap
  const areNamed = handRoom(COMPANY_CHIP) >= (unfolded ? CARD : ASSET_CHIP).least
  const handWidth = within(
    handRoom(areNamed ? COMPANY_CHIP : COMPANY_TOKEN),
    unfolded ? CARD : ASSET_CHIP,
    ASSET_TOKEN,
  )
  const forCompanies = shelf.width - handColumns * (handWidth + gap)
  return {
    companies: { rows, width: within(forCompanies / companyColumns - CHIP_GAP, COMPANY_CHIP, COMPANY_TOKEN) },
    hand: { rows: unfolded ? 1 : rows, width: handWidth },
  }
}

function within(room: number, named: Widths, token: Widths): number {
  // Sums of rems can fall a hair short of a width that was set aside in full.
  const { least, most } = room + 0.001 >= named.least ? named : token
  return room > least ? Math.min(room, most) : least
}
