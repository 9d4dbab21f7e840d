import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import type { Option, Stakes } from '../../../../engine/prompt.ts'
import { listed } from '../../../../engine/words.ts'
import { COMBINATIONS } from '../../content/combinations.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { INDUSTRIES, regionName } from '../../content/regions.ts'
import { againstLoans, credit } from '../../model/finances.ts'
import { holdingsOf, netWorth, type Holdings } from '../../model/net-worth.ts'
import { achievements, type Achievement, type Portfolio } from '../../model/perceived-value.ts'
import { handOf, mayBid } from '../../model/queries.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'
import type { Bidding } from '../../model/state.ts'
import type { PublicScene } from '../scene.ts'
import { nameOf, signed } from '../words.ts'

/** The combinations that are new or larger, such as "Diversification and Market Share". Empty if none is. */
export function completed(ruleset: Ruleset, from: Portfolio, to: Portfolio): string {
  const before = achievements(ruleset, from)
  const now = achievements(ruleset, to)
  const isIndustry = ({ id }: Achievement) => COMBINATIONS[id].group === 'Industry'
  // The best set of Industry combinations can change without growing, which is no gain.
  const moreIndustry = now.filter(isIndustry).length > before.filter(isIndustry).length
  const had = ({ id, subject, amount }: Achievement) =>
    before.some((old) => old.id === id && old.subject === subject && old.amount >= amount)
  const gained = now.filter((one) => !had(one) && (moreIndustry || !isIndustry(one)))
  return listed([...new Set(gained.map(({ name }) => name))])
}

export function withCompany(holdings: Holdings, company: CompanyId): Holdings {
  return { ...holdings, companies: [...holdings.companies, company] }
}

/** What a company from the deck adds to net worth, before its price. */
export function gainFrom(ruleset: Ruleset, holdings: Holdings, company: CompanyId): number {
  return netWorth(ruleset, withCompany(holdings, company)) - netWorth(ruleset, holdings)
}

/** A hand counts only for the viewer whose it is. */
function holdingsSeen({ view }: PublicScene, seat: Seat): Holdings {
  return holdingsOf(view, seat, handOf(view, seat))
}

/** Those who are still in an auction, with what the company is worth to each and what each could borrow. */
export function stakesOf(scene: PublicScene, { company, passed }: Bidding): Stakes {
  const { ruleset, view, audience } = scene
  const bidders = [...view.players.keys()].filter(
    (seat) => mayBid(ruleset, view, seat, company) && !(ruleset.passIsFinal && passed.includes(seat)),
  )
  const rows = bidders.map((seat) => {
    const holdings = holdingsSeen(scene, seat)
    const combinations = completed(ruleset, holdings, withCompany(holdings, company))
    const cells = [
      signed(gainFrom(ruleset, holdings, company)),
      againstLoans(ruleset, view, seat) ? 'no loans' : money(credit(ruleset, view, seat)),
      String(at(view.players, seat).handSize),
    ]
    return {
      seat,
      name: nameOf(audience, seat),
      cells,
      ...(combinations && { note: `Completes ${combinations}` }),
    }
  })
  return { columns: ['Bidder', 'It adds', 'Can borrow', 'Cards'], rows }
}

/** A flipped company, to stand beside the others: what it is, and what it would add for each player. */
export function candidateColumn(scene: PublicScene, id: CompanyId): NonNullable<Option['column']> {
  const { ruleset, view, audience } = scene
  const { industry, region, value } = companyOf(ruleset, id)
  const gains = view.players.map((_, seat) => {
    const line = { seat, label: nameOf(audience, seat) }
    if (!mayBid(ruleset, view, seat, id)) return { ...line, value: 'cannot bid' }
    const gain = gainFrom(ruleset, holdingsSeen(scene, seat), id)
    const tone = gain === value ? 'neutral' : seat === scene.seat ? 'good' : 'bad'
    return { ...line, value: signed(gain), tone } as const
  })
  return [
    { label: 'Industry', value: at(INDUSTRIES, industry) },
    { label: 'Region', value: regionName(region) },
    { label: 'Value', value: money(value) },
    ...gains,
  ]
}

/** The most that any rival's combinations would gain from a company going public. */
export function largestGift(scene: PublicScene, company: CompanyId): number {
  const { ruleset, view, seat } = scene
  const gains = view.players.map((_, rival) =>
    rival === seat ? 0 : gainFrom(ruleset, holdingsSeen(scene, rival), company),
  )
  return Math.max(...gains) - companyOf(ruleset, company).value
}

export function largestBidderGain(scene: PublicScene, company: CompanyId): number {
  const { ruleset, view } = scene
  const bidders = [...view.players.keys()].filter((seat) => mayBid(ruleset, view, seat, company))
  return Math.max(0, ...bidders.map((seat) => gainFrom(ruleset, holdingsSeen(scene, seat), company)))
}
