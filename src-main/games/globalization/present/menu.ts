import { at, range } from '../../../engine/lists.ts'
import type { Choice, Field, Option } from '../../../engine/prompt.ts'
import type { Action } from '../actions.ts'
import { BROKER, cardName, count, DISASTER, holds, LAWYER } from '../assets.ts'
import { brokerPrice, officePrice } from '../books.ts'
import type { CompanyId } from '../companies.ts'
import { FACTORY_PRICE, FOREIGN_OFFICE_PRICE, HOME_OFFICE_PRICE, KNOCK_BONUS, money } from '../figures.ts'
import { companyOf } from '../ruleset.ts'
import { companyDeckSize, hasOffice, seatsWithOffice } from '../table.ts'
import { REGIONS, type RegionId } from '../world.ts'
import { cardKey, industryIcon, targetOf } from './keys.ts'
import { judged, spendable, spendField, termsFields, usualTerms, withCardsNeeded } from './paying.ts'
import type { Scene } from './scene.ts'
import { called, counted, listed, regionName, signed } from './words.ts'

/** The Action cards, the one that is missed least first. */
const PRIVATE_AUCTION_CARDS = [DISASTER, LAWYER, BROKER]

type Heading = Pick<Option, 'id' | 'label' | 'icon' | 'summary'>

/** A verb's possible objects, each with the action that it makes. */
interface Objects {
  key: string
  label: string
  list: { choice: Choice; action: Action }[]
  /** Why the verb is off when the list is empty, and an action of its kind to stand in. */
  none: { reason: string; action: Action }
}

/** The verbs of Transactions. They keep their places, so that a number key always means the same one. */
export function menu(scene: Scene): Option[] {
  return [
    office(scene),
    factory(scene),
    goPublic(scene),
    broker(scene),
    privateAuction(scene),
    sue(scene),
    placeDisaster(scene),
    repay(scene),
    plain(
      scene,
      { id: 'knock', label: 'Knock', icon: 'knock', summary: signed(KNOCK_BONUS) },
      { type: 'knock' },
    ),
    ...(scene.view.disasters.length > 0 ? [clearDisaster(scene)] : []),
    plain(scene, { id: 'end', label: endingLabel(scene), icon: 'auction' }, { type: 'endTransactions' }),
  ]
}

export function endingLabel({ view }: Scene): string {
  return companyDeckSize(view) > 0 ? 'Go to auction' : 'End turn'
}

function plain(scene: Scene, heading: Heading, action: Action, fields: Field[] = []): Option {
  return judged(scene, action, { ...heading, action, fields })
}

/** Starts on the first object that is allowed. With none, the verb is off for the first one's reason. */
function verb(scene: Scene, heading: Heading, objects: Objects, terms: Field[] = []): Option {
  const { key, label, list, none } = objects
  if (list.length === 0) return { ...heading, action: none.action, fields: [], refusal: none.reason }
  const choices = list.map(({ choice, action }) => judged(scene, action, choice))
  const allowed = choices.findIndex((choice) => choice.refusal === undefined)
  return plain(scene, heading, at(list, Math.max(0, allowed)).action, [
    { type: 'one', key, label, choices },
    ...terms,
  ])
}

function regionChoice(region: RegionId, detail: string): Choice {
  return { value: region, label: regionName(region), detail, target: targetOf.region(region) }
}

function companyChoice({ ruleset }: Scene, id: CompanyId, detail?: string): Choice {
  const company = companyOf(ruleset, id)
  return {
    value: id,
    label: company.name,
    icon: industryIcon(company),
    target: targetOf.company(id),
    ...(detail && { detail }),
  }
}

function office(scene: Scene): Option {
  const { view, seat } = scene
  const price = (region: RegionId) => officePrice(view, seat, region)
  const build = (region: RegionId) => withCardsNeeded(scene, { type: 'buildOffice', region, ...usualTerms() })
  const regions = range(REGIONS.length)
    .filter((region) => !hasOffice(view, seat, region))
    .toSorted((first, second) => price(first) - price(second))
  const summary = `${money(HOME_OFFICE_PRICE)} or ${money(FOREIGN_OFFICE_PRICE)}`
  const objects = {
    key: 'region',
    label: 'Where',
    list: regions.map((region) => ({
      choice: regionChoice(region, money(price(region))),
      action: build(region),
    })),
    none: { reason: 'You have an office in every region.', action: build(0) },
  }
  return verb(
    scene,
    { id: 'office', label: 'Office', icon: 'office', summary },
    objects,
    termsFields(scene, Math.max(0, ...regions.map(price))),
  )
}

function factory(scene: Scene): Option {
  const { companies } = scene.player
  const build = (company: CompanyId) =>
    withCardsNeeded(scene, { type: 'buildFactory', company, ...usualTerms() })
  const objects = {
    key: 'company',
    label: 'On which company',
    list: companies
      .filter((company) => !scene.view.factories.includes(company))
      .map((company) => ({ choice: companyChoice(scene, company), action: build(company) })),
    none: {
      reason: companies.length > 0 ? 'Each of your companies has a factory.' : 'You own no company.',
      action: build(0),
    },
  }
  const heading = { id: 'factory', label: 'Factory', icon: 'factory', summary: money(FACTORY_PRICE) }
  return verb(scene, heading, objects, termsFields(scene, FACTORY_PRICE))
}

function goPublic(scene: Scene): Option {
  const ipo = (company: CompanyId) => companyOf(scene.ruleset, company).ipo
  const float = (company: CompanyId): Action => ({ type: 'goPublic', company })
  return verb(
    scene,
    { id: 'goPublic', label: 'Go public', icon: 'public', summary: 'Draw its IPO' },
    {
      key: 'company',
      label: 'Which company',
      list: scene.player.companies
        .toSorted((first, second) => ipo(second) - ipo(first))
        .map((company) => ({
          choice: companyChoice(scene, company, counted(ipo(company), 'card')),
          action: float(company),
        })),
      none: { reason: 'You own no company.', action: float(0) },
    },
  )
}

function broker(scene: Scene): Option {
  const { ruleset, view, seat } = scene
  const price = (company: CompanyId) => brokerPrice(ruleset, view, seat, company)
  const takeOver = (company: CompanyId) =>
    withCardsNeeded(scene, { type: 'broker', company, ...usualTerms() })
  const companies = scene.holdings.publicCompanies.toSorted((first, second) => price(first) - price(second))
  const objects = {
    key: 'company',
    label: 'Which public company',
    list: companies.map((company) => ({
      choice: companyChoice(scene, company, price(company) === 0 ? 'free' : money(price(company))),
      action: takeOver(company),
    })),
    none: { reason: 'No company is public.', action: takeOver(0) },
  }
  const heading = { id: 'broker', label: 'Broker', icon: 'broker', summary: 'Take a public company' }
  const option = verb(scene, heading, objects, termsFields(scene, Math.max(0, ...companies.map(price))))
  return { ...option, target: targetOf.card(BROKER) }
}

function privateAuction(scene: Scene): Option {
  const flip = (card: number): Action => ({ type: 'privateAuction', card })
  return verb(
    scene,
    { id: 'privateAuction', label: 'Private auction', icon: 'private', summary: 'Any Action card' },
    {
      key: 'card',
      label: 'Which card to give up',
      list: PRIVATE_AUCTION_CARDS.filter((card) => holds(scene.hand, card)).map((card) => ({
        choice: {
          value: card,
          label: cardName(card),
          detail: `× ${count(scene.hand, card)}`,
          icon: cardKey(card),
          target: targetOf.card(card),
        },
        action: flip(card),
      })),
      none: { reason: 'You hold no Action card.', action: flip(LAWYER) },
    },
  )
}

function sue(scene: Scene): Option {
  const { view, audience, seat } = scene
  const against = (rival: number): Action => ({ type: 'sue', rival })
  const option = verb(
    scene,
    { id: 'sue', label: 'Sue', icon: 'lawyer', summary: 'Take a card' },
    {
      key: 'rival',
      label: 'Whom',
      list: range(view.players.length)
        .filter((rival) => rival !== seat)
        .map((rival) => ({
          choice: {
            value: rival,
            label: at(audience.names, rival),
            detail: counted(at(view.players, rival).handSize, 'card'),
            target: targetOf.seat(rival),
          },
          action: against(rival),
        })),
      none: { reason: 'You have no rival.', action: against(0) },
    },
  )
  return { ...option, target: targetOf.card(LAWYER) }
}

function disasterObjects(
  scene: Scene,
  type: 'placeDisaster' | 'clearDisaster',
  regions: RegionId[],
): Objects {
  const offices = (region: RegionId) =>
    seatsWithOffice(scene.view, region).map((seat) => called(scene.audience, seat))
  return {
    key: 'region',
    label: 'Where',
    list: regions.map((region) => ({
      choice: regionChoice(region, listed(offices(region)) || 'no offices'),
      action: { type, region },
    })),
    none: { reason: 'There is no Disaster on the board.', action: { type, region: 0 } },
  }
}

/** How well a Disaster there suits the player: it should strike rivals, and spare them. */
function harm({ view, seat }: Scene, region: RegionId): number {
  return hasOffice(view, seat, region) ? -1 : seatsWithOffice(view, region).length
}

function placeDisaster(scene: Scene): Option {
  const regions = range(REGIONS.length)
    .filter((region) => !scene.view.disasters.includes(region))
    .toSorted((first, second) => harm(scene, second) - harm(scene, first))
  const heading = { id: 'placeDisaster', label: 'Disaster', icon: 'disaster', summary: 'Halve draws' }
  return {
    ...verb(scene, heading, disasterObjects(scene, 'placeDisaster', regions)),
    target: targetOf.card(DISASTER),
  }
}

function clearDisaster(scene: Scene): Option {
  const regions = scene.view.disasters.toSorted((first, second) => harm(scene, first) - harm(scene, second))
  const heading = { id: 'clearDisaster', label: 'Clear Disaster', icon: 'clear', summary: 'A Disaster card' }
  return verb(scene, heading, disasterObjects(scene, 'clearDisaster', regions))
}

function repay(scene: Scene): Option {
  const { debt, cash } = scene.holdings
  const spend = cash > 0 ? [] : spendable(scene).slice(0, 1)
  const action: Action = { type: 'repay', amount: Math.min(debt, Math.max(1, cash)), spend }
  const heading = {
    id: 'repay',
    label: 'Repay',
    icon: 'debt',
    ...(debt > 0 && { summary: `You owe ${money(debt)}` }),
  }
  return plain(scene, heading, action, [
    {
      type: 'amount',
      key: 'amount',
      label: 'Debt to clear',
      min: 1,
      max: Math.max(1, debt),
      step: 5,
      prefix: '$',
      suffix: 'M',
    },
    ...spendField(scene),
  ])
}
