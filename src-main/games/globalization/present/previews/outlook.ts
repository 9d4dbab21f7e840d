import { at } from '../../../../engine/lists.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import type { Tone } from '../../../../engine/sentence.ts'
import { counted, listed } from '../../../../engine/words.ts'
import { cardName } from '../../content/assets.ts'
import { COMBINATIONS } from '../../content/combinations.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import type { RegionId } from '../../content/regions.ts'
import { expenses, nextDraw } from '../../model/finances.ts'
import { holdingsOf, netWorth, type Holdings } from '../../model/net-worth.ts'
import type { Payment } from '../../model/payment.ts'
import { achievements, type Achievement } from '../../model/perceived-value.ts'
import { handOf, hasTurnToCome } from '../../model/queries.ts'
import type { Table } from '../../model/state.ts'
import type { View } from '../../model/view.ts'
import type { Scene } from '../scene.ts'
import { nameOf, NO_MORE_TURNS, signed } from '../words.ts'

/** What an action would move on the table. The rules' own books then say what comes of it. */
export interface Change {
  payment?: Payment
  repaid?: number
  gains?: CompanyId
  floats?: CompanyId
  office?: RegionId
  factory?: CompanyId
  disasters?: RegionId[]
  stacks?: CompanyId[][]
  knocks?: boolean
}

interface Outlook {
  table: Table
  holdings: Holdings
}

/** The facts that the change would alter, and no others. */
export function consequences(scene: Scene, change: Change): Fact[] {
  const after = outlook(scene, change)
  return [
    ...(change.payment ? [paymentFact(change.payment)] : []),
    ...shift('Debt', scene.holdings.debt, after.holdings.debt, 'bad'),
    ...turnFacts(scene, after, change),
    ...combinationFacts(scene, after),
    ...rivalFacts(scene, after),
    ...worthFacts(scene, after, change),
  ]
}

function outlook({ view, seat, hand, player }: Scene, change: Change): Outlook {
  const { payment, repaid = 0, gains, floats } = change
  const plus = (list: number[], item?: number) => (item === undefined ? list : [...list, item])
  const listings = view.publicCompanies.filter(({ company }) => company !== gains)
  const table: View = {
    ...view,
    players: view.players.with(seat, {
      ...player,
      companies: plus(player.companies, gains).filter((company) => company !== floats),
      offices: plus(player.offices, change.office),
      debt: player.debt + (payment?.borrowed ?? 0) - repaid,
    }),
    publicCompanies: floats === undefined ? listings : [...listings, { company: floats, by: seat }],
    factories: plus(view.factories, change.factory),
    disasters: change.disasters ?? view.disasters,
    stacks: change.stacks ?? view.stacks,
    knocker: change.knocks ? seat : view.knocker,
  }
  const holdings = holdingsOf(table, seat, hand)
  const cards = holdings.cards.filter((card) => !payment?.spent.includes(card))
  return { table, holdings: { ...holdings, cards, cash: holdings.cash - (payment?.cash ?? 0) } }
}

function paymentFact({ cash, borrowed, spent }: Payment): Fact {
  const parts = [
    ...(cash > 0 ? [`${money(cash)} in cash`] : []),
    ...spent.map(cardName),
    ...(borrowed > 0 ? [`${money(borrowed)} borrowed`] : []),
  ]
  return { label: 'You would pay', value: parts.join(', ') || 'nothing' }
}

/** A sum before and after, or nothing if it stays. `rising` is the tone of a rise. */
function shift(label: string, before: number, after: number, rising: Tone): Fact[] {
  if (before === after) return []
  const falling = { good: 'bad', bad: 'good', neutral: 'neutral' } as const
  return [
    { label, value: `${money(before)} → ${money(after)}`, tone: after > before ? rising : falling[rising] },
  ]
}

function turnFacts({ ruleset, view, seat }: Scene, { table }: Outlook, change: Change): Fact[] {
  const drew = nextDraw(ruleset, view, seat).cards
  const { cards } = nextDraw(ruleset, table, seat)
  // The cap or a Disaster can swallow what a purchase adds, and the buyer should hear of it.
  const expectsMore = change.gains !== undefined || change.factory !== undefined
  if (!hasTurnToCome(ruleset, table, seat))
    return expectsMore ? [{ label: 'Next draw', value: NO_MORE_TURNS }] : []
  const value = `${cards === drew ? 'stays' : `${drew} →`} ${counted(cards, 'card')}`
  return [
    ...(cards !== drew || expectsMore ? [{ label: 'Next draw', value }] : []),
    ...shift('Next expenses', expenses(ruleset, view, seat), expenses(ruleset, table, seat), 'neutral'),
  ]
}

function combinationFacts({ ruleset, holdings }: Scene, after: Outlook): Fact[] {
  const before = achievements(ruleset, holdings)
  const now = achievements(ruleset, after.holdings)
  const isIndustry = ({ id }: Achievement) => COMBINATIONS[id].group === 'Industry'
  // The best set of Industry combinations can change without growing, which is no gain.
  const moreIndustry = now.filter(isIndustry).length > before.filter(isIndustry).length
  const had = ({ id, subject, amount }: Achievement) =>
    before.some((old) => old.id === id && old.subject === subject && old.amount >= amount)
  const gained = now.filter((one) => !had(one) && (moreIndustry || !isIndustry(one)))
  if (gained.length === 0) return []
  return [{ label: 'Completes', value: listed([...new Set(gained.map(({ name }) => name))]), tone: 'good' }]
}

/** A public company counts for everyone, and a Disaster strikes every office. */
function rivalFacts({ ruleset, view, audience, seat }: Scene, { table }: Outlook): Fact[] {
  const effects = [...view.players.keys()].flatMap((rival) => {
    if (rival === seat) return []
    const worth = (of: Table) => netWorth(ruleset, holdingsOf(of, rival, handOf(view, rival)))
    const gain = worth(table) - worth(view)
    const { cards } = nextDraw(ruleset, table, rival)
    const drew = nextDraw(ruleset, view, rival).cards
    if (gain !== 0) return [`${nameOf(audience, rival)} ${signed(gain)}`]
    if (cards === drew || !hasTurnToCome(ruleset, table, rival)) return []
    return [`${at(audience.names, rival)} draws ${cards}, not ${drew}`]
  })
  return effects.length > 0 ? [{ label: 'Rivals', value: effects.join('; ') }] : []
}

function worthFacts({ ruleset, holdings }: Scene, after: Outlook, change: Change): Fact[] {
  if (change.disasters && !change.payment) return []
  const label = change.floats === undefined ? 'Net worth' : 'Net worth before the draw'
  const before = netWorth(ruleset, holdings)
  const moved = shift(label, before, netWorth(ruleset, after.holdings), 'good')
  return moved.length > 0 ? moved : [{ label, value: `stays ${money(before)}` }]
}
