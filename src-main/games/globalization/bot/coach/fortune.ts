import { runOfLuck } from '../../../../engine/coach.ts'
import type { Seat } from '../../../../engine/game.ts'
import { sum } from '../../../../engine/lists.ts'
import { counted } from '../../../../engine/words.ts'
import { ACTION_CARDS, cashValue, PRINTED_CARDS } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { INTEREST_DIE, money } from '../../content/figures.ts'
import type { Event } from '../../model/events.ts'
import { companyOf, type Ruleset } from '../../model/ruleset.ts'

/** The first event of a step that has words is its cause. */
export function highlight(ruleset: Ruleset, events: readonly Event[]): { seat: Seat; text: string } | null {
  const ordered = [...events.filter(({ type }) => type === 'defaulted'), ...events]
  for (const event of ordered) {
    const text = wordsFor(event, (company) => companyOf(ruleset, company).name)
    if (text && 'seat' in event) return { seat: event.seat, text }
  }
  return null
}

function wordsFor(event: Event, nameOf: (company: CompanyId) => string): string | null {
  switch (event.type) {
    case 'bought':
    case 'tookOver':
    case 'reclaimed':
      return `${nameOf(event.company)} ${event.type === 'reclaimed' ? 'reclaimed' : 'bought'}`
    case 'wentPublic':
      return `${nameOf(event.company)} goes public`
    case 'heldPrivateAuction':
    case 'putUp':
      return `${nameOf(event.company)} on offer`
    case 'flipped':
      return 'the flip for auction'
    case 'drew':
      return 'the draw'
    case 'builtOffice':
      return 'a new office'
    case 'sued':
      return 'a lawsuit'
    case 'placedDisaster':
      return 'a Disaster placed'
    case 'repaid':
      return 'debt repaid'
    case 'knocked':
      return 'the knock'
    case 'defaulted':
      return 'a default'
    default:
      return null
  }
}

const BOX = PRINTED_CARDS.flatMap(({ copies }, card) => Array<number>(copies).fill(card))

export function dice(events: readonly Event[], seat: Seat): string[] {
  const own = events.filter((event) => 'seat' in event && event.seat === seat)
  const cards = own.flatMap((event) => (event.type === 'drew' ? (event.secret?.cards ?? []) : []))
  const charges = own.flatMap((event) => (event.type === 'chargedInterest' ? [event.amount] : []))
  const isAction = (card: number) => Number(ACTION_CARDS.includes(card))
  const cash = against(cards.map(cashValue), BOX.map(cashValue))
  const actions = against(cards.map(isAction), BOX.map(isAction))
  const interest = against(charges, INTEREST_DIE)
  const drawn = [
    `${counted(cards.length, 'card')} drawn held ${money(cash.total)} against a usual ${money(cash.usual)}, ${runOfLuck(cash.deviations)}.`,
    `Lawyers, Disasters and Brokers came ${counted(actions.total, 'time')} against a usual ${actions.usual}, ${runOfLuck(actions.deviations)}.`,
  ]
  const rolled = `${counted(charges.length, 'interest roll')} cost ${money(interest.total)} against a usual ${money(interest.usual)}, ${runOfLuck(-interest.deviations)}.`
  return [...(cards.length > 0 ? drawn : []), ...(charges.length > 0 ? [rolled] : [])]
}

/** Sets what came up beside as many picks from all that could have. */
function against(came: readonly number[], possible: readonly number[]) {
  const mean = sum(possible) / possible.length
  const variance = sum(possible.map((each) => (each - mean) ** 2)) / possible.length
  const [total, usual] = [sum(came), mean * came.length]
  return { total, usual: Math.round(usual), deviations: (total - usual) / Math.sqrt(variance * came.length) }
}
