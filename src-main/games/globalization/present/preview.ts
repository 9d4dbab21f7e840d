import { at } from '../../../engine/lists.ts'
import type { Fact, Odds, Preview } from '../../../engine/prompt.ts'
import { counted, listed } from '../../../engine/words.ts'
import type { Action, ActionOf } from '../actions.ts'
import { cardName, LAWYER } from '../assets.ts'
import { companyOf, type CompanyId } from '../companies.ts'
import { INTEREST_DIE, money, PERCEIVED_VALUE_PAYS } from '../figures.ts'
import { netWorth } from '../net-worth.ts'
import { bidOrder, type Order } from '../orders/order.ts'
import {
  isPaying,
  paymentFor,
  planPayment,
  spendingPower,
  type PayingAction,
  type Payment,
} from '../payment.ts'
import { refusal } from '../refusal.ts'
import {
  chargesInterest,
  hasOffice,
  hasTurnToCome,
  isFinalRound,
  mayBid,
  onOffer,
  stageOf,
} from '../table.ts'
import { unseenCompanies } from '../unseen.ts'
import { stacksAfter } from '../variations/streamlining.ts'
import { theRegion } from '../world.ts'
import { confirmation } from './move-words.ts'
import { consequences, type Change } from './outlook.ts'
import { cardsFor } from './paying.ts'
import { aboutCards } from './players.ts'
import type { Scene } from './scene.ts'
import { drawing } from './variations/disaster-insurance.ts'
import { pledging } from './variations/disaster-relief.ts'
import { called } from './words.ts'

export type Details = Partial<Pick<Preview<Order>, 'facts' | 'odds' | 'warning' | 'keep'>>

export function preview(scene: Scene, action: Action): Preview<Order> {
  const reason = refusal(scene.ruleset, scene.view, action)
  const confirm = confirmation(scene, action)
  if (reason !== null) return { refusal: reason, confirm, facts: [] }
  return { refusal: null, confirm, facts: [], ...details(scene, action) }
}

function details(scene: Scene, action: Action): Details {
  const { disasters } = scene.view
  if (isPaying(action)) return paying(scene, action)
  switch (action.type) {
    case 'sue':
      return { facts: lawsuit(scene, action) }
    case 'placeDisaster':
      return placing(scene, action)
    case 'clearDisaster':
      return {
        facts: consequences(scene, { disasters: disasters.filter((region) => region !== action.region) }),
      }
    case 'privateAuction':
      return flipping(scene, action)
    case 'goPublic': {
      const draw = { label: 'You draw now', value: aboutCards(companyOf(scene.ruleset, action.company).ipo) }
      return { facts: [draw, ...consequences(scene, { floats: action.company })] }
    }
    case 'knock':
      return {
        facts: [
          ...consequences(scene, { knocks: true }),
          {
            label: 'Then',
            value: `each rival has one more turn${scene.ruleset.knockerPlaysAgain ? ', and so do you' : ''}`,
          },
        ],
      }
    case 'endTransactions':
      return ending(scene)
    case 'chooseCompany':
      return { facts: puttingUp(scene, action.company) }
    case 'bid':
      return bidding(scene, action.amount)
    case 'insure':
    case 'drawHalved':
      return drawing(scene, action.type === 'insure')
    case 'appeal':
      return pledging(scene, action.region, action.amount)
    case 'pledge':
      return pledging(scene, stageOf(scene.view, 'appeal').region, action.amount)
    case 'decline':
    case 'pass':
      return {}
  }
}

function paying(scene: Scene, action: PayingAction): Details {
  const { ruleset, view, seat, hand } = scene
  const payment = paymentFor(ruleset, view, seat, hand, action)
  const facts = consequences(scene, { payment, ...bought(scene, action, payment) })
  const lost = payment.spent.length * PERCEIVED_VALUE_PAYS - payment.price
  if (lost > 0) return { facts, warning: `Perceived Value cards give no change, so ${money(lost)} is lost.` }
  if (payment.borrowed === 0 || !isFinalRound(ruleset, view)) return { facts }
  return { facts, warning: 'Unless you repay this loan before the game ends, you cannot win.' }
}

function bought({ ruleset, view }: Scene, action: PayingAction, { price }: Payment): Change {
  switch (action.type) {
    case 'payExpenses':
      return {}
    case 'buildOffice':
      return { office: action.region }
    case 'buildFactory':
      return { factory: action.company }
    case 'broker':
      return { gains: action.company }
    case 'streamline':
      return { stacks: stacksAfter(ruleset, view, action) }
    case 'repay':
      return { repaid: price }
    case 'buy':
    case 'payBid':
      return { gains: at(onOffer(view.stage), 0) }
  }
}

function lawsuit({ view, audience }: Scene, { rival }: ActionOf<'sue'>): Fact[] {
  return [
    { label: 'You take', value: `1 of ${counted(at(view.players, rival).handSize, 'card')}, blind` },
    { label: 'Unless', value: `${called(audience, rival)} holds a ${cardName(LAWYER)}` },
  ]
}

function placing(scene: Scene, { region }: ActionOf<'placeDisaster'>): Details {
  const { ruleset, view, seat } = scene
  const facts = consequences(scene, { disasters: [...view.disasters, region] })
  if (hasOffice(view, seat, region) && hasTurnToCome(ruleset, view, seat))
    return { facts, warning: 'You have an office there, so it strikes you too.' }
  return facts.length > 0 ? { facts } : { warning: 'As things stand, it changes nobody’s draw.' }
}

/** The face-down companies are those that are nowhere else, so the odds are known to all. */
function flipping({ ruleset, view, seat }: Scene, { card }: ActionOf<'privateAuction'>): Details {
  const cost = { label: 'You give up', value: `1 ${cardName(card)}` }
  const reachable = (id: CompanyId) => mayBid(ruleset, view, seat, id)
  if (view.unseenCompanyCount === 0) {
    const { id, name, region } = companyOf(ruleset, at(view.seenCompanies, 0))
    const facts = [cost, { label: 'On top', value: name }]
    return reachable(id)
      ? { facts }
      : { facts, warning: `You have no office in ${theRegion(region)}, so you could not buy it.` }
  }
  const hits = unseenCompanies(ruleset, view).filter(reachable).length
  const outcomes: Odds['outcomes'] = [
    { name: 'You have an office there', effect: 'you may buy it', faces: hits, tone: 'good' },
    {
      name: 'No office',
      effect: 'it goes under the deck',
      faces: view.unseenCompanyCount - hits,
      tone: 'bad',
    },
  ]
  const note = `${counted(view.unseenCompanyCount, 'company', 'companies')} face down`
  return {
    facts: [cost],
    odds: { note, sides: view.unseenCompanyCount, outcomes: outcomes.filter(({ faces }) => faces > 0) },
  }
}

function ending(scene: Scene): Details {
  const { ruleset, view, holdings } = scene
  const warning = endingWarning(scene)
  const rolls = holdings.debt > 0 && chargesInterest(ruleset, view)
  return { ...(warning && { warning }), ...(rolls && { odds: interestOdds(holdings.debt) }) }
}

function endingWarning({ ruleset, view, seat, holdings }: Scene): string | null {
  const { debt, cash, cards } = holdings
  if (refusal(ruleset, view, { type: 'knock' }) === null) return 'You could knock now.'
  if (debt === 0 || (cash === 0 && cards.length === 0)) return null
  if (!isFinalRound(ruleset, view)) {
    const couldKnock = cash >= debt && netWorth(ruleset, holdings) >= ruleset.knockTarget
    return couldKnock ? `Repay your ${money(debt)} of debt and you could then knock.` : null
  }
  if (hasTurnToCome(ruleset, view, seat)) return null
  return cash + cards.length * PERCEIVED_VALUE_PAYS >= debt
    ? `This is your last chance to repay ${money(debt)}. With any debt you cannot win.`
    : `This is your last chance to repay some of the ${money(debt)} that you owe.`
}

function interestOdds(debt: number): Odds {
  const outcomes = [...new Set(INTEREST_DIE)].map((amount, place, all): Odds['outcomes'][number] => ({
    name: `${money(amount)} interest`,
    effect: `debt ${money(debt + amount)}`,
    faces: INTEREST_DIE.filter((face) => face === amount).length,
    tone: place === all.length - 1 ? 'bad' : place === 0 ? 'good' : 'neutral',
  }))
  return { note: 'Interest Die, as your turn ends', sides: INTEREST_DIE.length, outcomes }
}

function winningAt(scene: Scene, company: CompanyId, price: number): Fact[] {
  const payment = planPayment(price, scene.hand, { borrow: null, spend: cardsFor(scene, price) })
  return consequences(scene, { payment, gains: company })
}

function puttingUp(scene: Scene, company: CompanyId): Fact[] {
  const { ruleset, view, audience, seat, hand } = scene
  const { value } = companyOf(ruleset, company)
  const bidders = [...view.players.keys()].filter((other) => mayBid(ruleset, view, other, company))
  const who = {
    label: 'Who may bid',
    value: listed(bidders.map((other) => called(audience, other))) || 'nobody',
  }
  const affordable = bidders.includes(seat) && value <= spendingPower(ruleset, view, seat, hand)
  return affordable ? [who, ...winningAt(scene, company, value)] : [who]
}

function bidding(scene: Scene, amount: number): Details {
  const company = at(onOffer(scene.view.stage), 0)
  const cards = cardsFor(scene, amount).map(cardName)
  return {
    facts: winningAt(scene, company, amount),
    ...(cards.length > 0 && { warning: `To pay this bid you would have to spend ${listed(cards)}.` }),
    keep: {
      label: 'Bid for me, step by step, up to this amount',
      order: bidOrder(scene.view, company, amount),
      confirm: `Bid up to ${money(amount)}`,
    },
  }
}
