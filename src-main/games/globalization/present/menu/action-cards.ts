import { at, range } from '../../../../engine/lists.ts'
import type { Option } from '../../../../engine/prompt.ts'
import { counted } from '../../../../engine/words.ts'
import { BROKER, cardName, DISASTER, holds, LAWYER } from '../../assets.ts'
import { brokerPrice } from '../../books.ts'
import type { CompanyId } from '../../companies.ts'
import { money } from '../../figures.ts'
import { hasOffice, seatsWithOffice } from '../../table.ts'
import { REGIONS, type RegionId } from '../../world.ts'
import { cardKey, targetOf } from '../keys.ts'
import { termsFields, usualTerms, withCardsNeeded } from '../paying.ts'
import type { Scene } from '../scene.ts'
import { companyChoice, regionChoice, verb } from './verb.ts'

/** The Action cards, the one that is missed least first. */
const EXPENDABLE = [DISASTER, LAWYER, BROKER]

/** One verb, or two where a free reclaim and a purchase are both open, since only a purchase has terms. */
export function brokerVerbs(scene: Scene): [Option, ...Option[]] {
  const { ruleset, view, seat } = scene
  const { publicCompanies } = scene.holdings
  const free = publicCompanies.filter((company) => brokerPrice(ruleset, view, seat, company) === 0)
  const priced = publicCompanies.filter((company) => !free.includes(company))
  if (free.length === 0 || priced.length === 0 || !holds(scene.hand, BROKER)) {
    return [broker(scene, publicCompanies)]
  }
  return [
    { ...broker(scene, free), label: 'Broker: reclaim' },
    { ...broker(scene, priced), id: 'brokerBuy', label: 'Broker: buy' },
  ]
}

function broker(scene: Scene, companies: readonly CompanyId[]): Option {
  const { ruleset, view, seat } = scene
  const price = (company: CompanyId) => brokerPrice(ruleset, view, seat, company)
  const detail = (company: CompanyId) => (price(company) === 0 ? 'free' : money(price(company)))
  return verb(scene, {
    id: 'broker',
    label: 'Broker',
    icon: cardKey(BROKER),
    target: targetOf.card(BROKER),
    key: 'company',
    question: 'Play a Broker on a public company',
    objects: companies.toSorted((first, second) => price(first) - price(second)),
    choice: (company) => ({ ...companyChoice(scene, company), detail: detail(company) }),
    action: (company) => withCardsNeeded(scene, { type: 'broker', company, ...usualTerms() }),
    none: 'No company is public.',
    terms: termsFields(scene, Math.max(0, ...companies.map(price))),
  })
}

export function privateAuction(scene: Scene): Option {
  return verb(scene, {
    id: 'privateAuction',
    label: 'Private auction',
    icon: 'private',
    key: 'card',
    question: 'Give up a card to flip a company for you alone',
    objects: EXPENDABLE.filter((card) => holds(scene.hand, card)),
    choice: (card) => ({
      value: card,
      label: cardName(card),
      icon: cardKey(card),
      target: targetOf.card(card),
    }),
    action: (card) => ({ type: 'privateAuction', card }),
    none: 'You have no Action card.',
  })
}

export function sue(scene: Scene): Option {
  const { view, audience, seat } = scene
  return verb(scene, {
    id: 'sue',
    label: 'Sue',
    icon: cardKey(LAWYER),
    target: targetOf.card(LAWYER),
    key: 'rival',
    question: 'Play a Lawyer against',
    objects: range(view.players.length).filter((rival) => rival !== seat),
    choice: (rival) => ({
      value: rival,
      label: at(audience.names, rival),
      detail: counted(at(view.players, rival).handSize, 'card'),
      target: targetOf.seat(rival),
    }),
    action: (rival) => ({ type: 'sue', rival }),
  })
}

export function placeDisaster(scene: Scene): Option {
  const regions = range(REGIONS.length).filter((region) => !scene.view.disasters.includes(region))
  return verb(scene, {
    id: 'placeDisaster',
    label: 'Disaster',
    icon: cardKey(DISASTER),
    target: targetOf.card(DISASTER),
    key: 'region',
    question: 'Halve the draw of all with an office in',
    objects: regions.toSorted((first, second) => advantage(scene, second) - advantage(scene, first)),
    choice: regionChoice,
    action: (region) => ({ type: 'placeDisaster', region }),
  })
}

export function clearDisaster(scene: Scene): Option {
  return verb(scene, {
    id: 'clearDisaster',
    label: 'Clear Disaster',
    icon: 'clear',
    key: 'region',
    question: 'Play a Disaster card to clear',
    objects: scene.view.disasters.toSorted(
      (first, second) => advantage(scene, first) - advantage(scene, second),
    ),
    choice: regionChoice,
    action: (region) => ({ type: 'clearDisaster', region }),
  })
}

/** How well a Disaster there suits the player: it should strike rivals, and spare them. */
function advantage({ view, seat }: Scene, region: RegionId): number {
  return hasOffice(view, seat, region) ? -1 : seatsWithOffice(view, region).length
}
