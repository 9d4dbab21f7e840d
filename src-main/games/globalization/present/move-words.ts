import { listed } from '../../../engine/words.ts'
import type { Action } from '../actions.ts'
import { cardName } from '../assets.ts'
import { companyOf, type CompanyId } from '../companies.ts'
import { money } from '../figures.ts'
import { isPaying, paymentFor } from '../payment.ts'
import { listingOf } from '../table.ts'
import { theRegion } from '../world.ts'
import { endingLabel } from './menu/index.ts'
import type { Scene } from './scene.ts'
import { drawLabel } from './variations/disaster-insurance.ts'
import { pledgeLabel } from './variations/disaster-relief.ts'

/** The words on the button that makes a move. */
export function confirmation(scene: Scene, action: Action): string {
  const { ruleset, view, audience, seat, hand } = scene
  const price = isPaying(action) ? money(paymentFor(ruleset, view, seat, hand, action).price) : ''
  const company = 'company' in action ? companyOf(ruleset, action.company).name : ''
  switch (action.type) {
    case 'payExpenses':
    case 'payBid':
      return `Pay ${price}`
    case 'buildOffice':
      return `Open in ${theRegion(action.region)} for ${price}`
    case 'buildFactory':
      return `Build a factory for ${price}`
    case 'sue':
      return `Sue ${audience.names[action.rival] ?? 'a rival'}`
    case 'placeDisaster':
      return `Strike ${theRegion(action.region)}`
    case 'clearDisaster':
      return `Clear ${theRegion(action.region)}`
    case 'broker':
      return `${listingOf(view, action.company)?.by === seat ? 'Reclaim' : 'Take over'} ${company}`
    case 'privateAuction':
      return 'Flip the top company'
    case 'goPublic':
      return `Take ${company} public`
    case 'repay':
      return `Repay ${price}`
    case 'knock':
      return 'Knock'
    case 'endTransactions':
      return endingLabel(scene)
    case 'buy':
      return `Buy for ${price}`
    case 'decline':
      return 'Decline'
    case 'chooseCompany':
      return `Put up ${company}`
    case 'bid':
      return `Bid ${money(action.amount)}`
    case 'pass':
      return 'Pass'
    case 'insure':
    case 'drawHalved':
      return drawLabel(scene, action.type === 'insure')
    case 'appeal':
    case 'pledge':
      return pledgeLabel(action.amount)
    case 'streamline':
      return `Streamline for ${price}`
  }
}

/** The button's words, with the choices that the button leaves to the panel. */
export function moveName(scene: Scene, action: Action): string {
  const deed = deedName(scene, action)
  if (!isPaying(action)) return deed
  const { spent, borrowed } = paymentFor(scene.ruleset, scene.view, scene.seat, scene.hand, action)
  const spending = spent.length > 0 ? `, spending ${listed(spent.map(cardName))}` : ''
  return `${deed}${spending}${borrowed > 0 ? `, borrowing ${money(borrowed)}` : ''}`
}

function deedName(scene: Scene, action: Action): string {
  const named = (company: CompanyId) => companyOf(scene.ruleset, company).name
  switch (action.type) {
    case 'buildFactory':
      return `Build a factory for ${named(action.company)}`
    case 'privateAuction':
      return `Give up a ${cardName(action.card)} to flip the top company`
    case 'appeal':
      return `Appeal for ${theRegion(action.region)}, pledging ${money(action.amount)}`
    case 'streamline':
      return `Stack ${named(action.company)}${action.onto === null ? '' : ` with ${named(action.onto)}`}`
    default:
      return confirmation(scene, action)
  }
}
