import { at } from '../../../../engine/lists.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import type { Tone } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { cardName } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import type { RegionId } from '../../content/regions.ts'
import { expenses, ipoOf, nextDraw } from '../../model/finances.ts'
import { holdingsOf, netWorth } from '../../model/net-worth.ts'
import type { Payment } from '../../model/payment.ts'
import { chargesInterest, handOf, hasTurnToCome } from '../../model/queries.ts'
import type { View } from '../../model/view.ts'
import type { Scene } from '../scene.ts'
import { completed } from '../threats/gains.ts'
import { peril, type Standing } from '../threats/peril.ts'
import { NO_MORE_TURNS, signed } from '../words.ts'

/** What an action would move on the table. The rules' own books then say what comes of it. */
export interface Change {
  payment?: Payment
  repaid?: number
  gains?: CompanyId
  floats?: CompanyId
  offices?: RegionId[]
  factories?: CompanyId[]
  disasters?: RegionId[]
  stacks?: CompanyId[][]
  knocks?: boolean
  /** The cards of a draw that is being chosen. */
  draws?: number
  endsTransactions?: boolean
}

/** The facts that the change would alter, and no others, with a warning if it could cost the player the game. */
export function consequences(scene: Scene, change: Change): { facts: Fact[]; warning?: string } {
  const after = outlook(scene, change)
  const warning = peril(scene, after)
  const facts = [
    ...(change.payment ? [paymentFact(change.payment)] : []),
    ...shift('Debt', scene.holdings.debt, after.holdings.debt, 'bad'),
    ...turnFacts(scene, after, change),
    ...combinationFacts(scene, after),
    ...rivalFacts(scene, after, change),
    ...worthFacts(scene, after, change),
  ]
  return { facts, ...(warning && { warning }) }
}

export function outlook({ ruleset, view, seat, hand, player }: Scene, change: Change): Standing {
  const { payment, repaid = 0, gains, floats } = change
  const owned = gains === undefined ? player.companies : [...player.companies, gains]
  const listings = view.publicCompanies.filter(({ company }) => company !== gains)
  const table: View = {
    ...view,
    turn: { ...view.turn, wentPublic: floats ?? view.turn.wentPublic },
    players: view.players.with(seat, {
      ...player,
      companies: owned.filter((company) => company !== floats),
      offices: player.offices.concat(change.offices ?? []),
      debt: player.debt + (payment?.borrowed ?? 0) - repaid,
    }),
    publicCompanies: floats === undefined ? listings : [...listings, { company: floats, by: seat }],
    factories: view.factories.concat(change.factories ?? []),
    disasters: change.disasters ?? view.disasters,
    stacks: change.stacks ?? view.stacks,
    knocker: change.knocks ? seat : view.knocker,
  }
  if (change.endsTransactions) {
    table.stage = { name: 'choosing', flipped: [] }
    table.turn.owesInterest = player.debt > repaid && chargesInterest(ruleset, view, seat)
  }
  const holdings = holdingsOf(table, seat, hand)
  const cards = holdings.cards.filter((card) => !payment?.spent.includes(card))
  const undrawn = floats === undefined ? (change.draws ?? 0) : ipoOf(ruleset, seat, floats)
  return { table, holdings: { ...holdings, cards, cash: holdings.cash - (payment?.cash ?? 0) }, undrawn }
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

function turnFacts({ ruleset, view, seat }: Scene, { table }: Standing, change: Change): Fact[] {
  const drew = nextDraw(ruleset, view, seat).cards
  const { cards } = nextDraw(ruleset, table, seat)
  // The cap or a Disaster can swallow what a purchase adds, and the buyer should hear of it.
  const expectsMore = change.gains !== undefined || change.factories !== undefined
  if (!hasTurnToCome(ruleset, table, seat))
    return expectsMore ? [{ label: 'Next draw', value: NO_MORE_TURNS }] : []
  const value = `${cards === drew ? 'stays' : `${drew} →`} ${counted(cards, 'card')}`
  return [
    ...(cards !== drew || expectsMore ? [{ label: 'Next draw', value }] : []),
    ...shift('Next expenses', expenses(ruleset, view, seat), expenses(ruleset, table, seat), 'neutral'),
  ]
}

function combinationFacts({ ruleset, holdings }: Scene, after: Standing): Fact[] {
  const value = completed(ruleset, holdings, after.holdings)
  return value ? [{ label: 'Completes', value, tone: 'good' }] : []
}

/** A public company counts for everyone, and a Disaster strikes every office. */
function rivalFacts(
  { ruleset, view, audience, seat }: Scene,
  { table }: Standing,
  { floats }: Change,
): Fact[] {
  const effects: string[] = []
  const gifts: Fact[] = []
  for (const rival of view.players.keys()) {
    if (rival === seat) continue
    const name = at(audience.names, rival)
    const before = holdingsOf(view, rival, handOf(view, rival))
    const after = holdingsOf(table, rival, handOf(view, rival))
    const gain = netWorth(ruleset, after) - netWorth(ruleset, before)
    const { cards } = nextDraw(ruleset, table, rival)
    const drew = nextDraw(ruleset, view, rival).cards
    if (gain !== 0) effects.push(`${name} ${signed(gain)}`)
    else if (cards !== drew && hasTurnToCome(ruleset, table, rival))
      effects.push(`${name} draws ${cards}, not ${drew}`)
    if (gain > 0) gifts.push({ label: `Hands ${name}`, value: completed(ruleset, before, after) })
  }
  if (effects.length === 0) return floats === undefined ? [] : [{ label: 'Rivals', value: 'gain nothing' }]
  return [{ label: 'Rivals', value: effects.join('; '), ...(gifts.length > 0 && { tone: 'bad' }) }, ...gifts]
}

function worthFacts({ ruleset, holdings }: Scene, after: Standing, change: Change): Fact[] {
  if (change.disasters && !change.payment) return []
  const label = change.floats === undefined ? 'Net worth' : 'Net worth before the draw'
  const before = netWorth(ruleset, holdings)
  const moved = shift(label, before, netWorth(ruleset, after.holdings), 'good')
  return moved.length > 0 ? moved : [{ label, value: `stays ${money(before)}` }]
}
