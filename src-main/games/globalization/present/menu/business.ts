import { at, range } from '../../../../engine/lists.ts'
import type { Option } from '../../../../engine/prompt.ts'
import { counted } from '../../../../engine/words.ts'
import type { Action } from '../../actions.ts'
import { officePrice } from '../../books.ts'
import { companyOf, type CompanyId } from '../../companies.ts'
import { FACTORY_PRICE, FOREIGN_OFFICE_PRICE, HOME_OFFICE_PRICE, money } from '../../figures.ts'
import { hasOffice } from '../../table.ts'
import { MARKETS, REGIONS, type RegionId } from '../../world.ts'
import { moneyField, spendable, spendField, termsFields, usualTerms, withCardsNeeded } from '../paying.ts'
import type { Scene } from '../scene.ts'
import { companyChoice, plain, regionChoice, verb } from './verb.ts'

const NO_COMPANY = 'You own no company.'

export function office(scene: Scene): Option {
  const { view, seat, player } = scene
  const price = (region: RegionId) => officePrice(view, seat, region)
  const regions = range(REGIONS.length).filter((region) => !hasOffice(view, seat, region))
  const home = `${money(HOME_OFFICE_PRICE)} in the ${at(MARKETS, player.market)} Market`
  return verb(scene, {
    id: 'office',
    label: 'Office',
    icon: 'office',
    key: 'region',
    question: `${home}, ${money(FOREIGN_OFFICE_PRICE)} elsewhere`,
    objects: regions.toSorted((first, second) => price(first) - price(second)),
    choice: regionChoice,
    action: (region) => withCardsNeeded(scene, { type: 'buildOffice', region, ...usualTerms() }),
    none: 'You have an office in every region.',
    terms: termsFields(scene, Math.max(0, ...regions.map(price))),
  })
}

export function factory(scene: Scene): Option {
  const { companies } = scene.player
  return verb(scene, {
    id: 'factory',
    label: 'Factory',
    icon: 'factory',
    key: 'company',
    question: 'Draw one more card a turn from',
    objects: companies.filter((company) => !scene.view.factories.includes(company)),
    choice: (company) => companyChoice(scene, company),
    action: (company) => withCardsNeeded(scene, { type: 'buildFactory', company, ...usualTerms() }),
    none: companies.length > 0 ? 'Each of your companies has a factory.' : NO_COMPANY,
    terms: termsFields(scene, FACTORY_PRICE),
  })
}

export function goPublic(scene: Scene): Option {
  const ipo = (company: CompanyId) => companyOf(scene.ruleset, company).ipo
  return verb(scene, {
    id: 'goPublic',
    label: 'Go public',
    icon: 'public',
    key: 'company',
    question: 'Give up a company, and draw its IPO',
    objects: scene.player.companies.toSorted((first, second) => ipo(second) - ipo(first)),
    choice: (company) => ({ ...companyChoice(scene, company), detail: counted(ipo(company), 'card') }),
    action: (company) => ({ type: 'goPublic', company }),
    none: NO_COMPANY,
  })
}

export function repay(scene: Scene): Option {
  const { debt, cash } = scene.holdings
  const spend = cash > 0 ? [] : spendable(scene).slice(0, 1)
  const action: Action = { type: 'repay', amount: Math.min(debt, Math.max(1, cash)), spend }
  const amount = moneyField({ key: 'amount', label: 'Repay', min: 1, max: Math.max(1, debt), step: 5 })
  const option = plain(scene, { id: 'repay', label: 'Repay', icon: 'debt' }, action, [
    amount,
    ...spendField(scene),
  ])
  return option.refusal && debt > 0 ? { ...option, refusal: 'You have nothing to repay with.' } : option
}
