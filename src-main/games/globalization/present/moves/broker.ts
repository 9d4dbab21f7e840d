import type { Option } from '../../../../engine/prompt.ts'
import { BROKER, holds } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { brokerPrice } from '../../model/finances.ts'
import { listingOf } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { cardKey, targetOf } from '../keys.ts'
import { cost, notable } from '../log/voice.ts'
import { paying } from '../previews/details.ts'
import { termsFields, usualTerms, withCardsNeeded } from '../prompts/paying.ts'
import { companyChoice, verb } from '../prompts/verb.ts'
import type { Scene } from '../scene.ts'
import { cardTerm, object, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const brokerWords: Words<'broker', 'reclaimed' | 'tookOver'> = {
  verb(scene) {
    const both = reclaimAndBuy(scene)
    return both
      ? { ...broker(scene, both.free), label: 'Broker: reclaim' }
      : broker(scene, scene.holdings.publicCompanies)
  },
  lateVerb(scene) {
    const both = reclaimAndBuy(scene)
    return both && { ...broker(scene, both.priced), id: 'brokerBuy', label: 'Broker: buy', hotkey: 'B' }
  },
  button: ({ ruleset, view, seat }, { company }) =>
    `${listingOf(view, company)?.by === seat ? 'Reclaim' : 'Take over'} ${companyOf(ruleset, company).name}`,
  preview: (scene, action) => paying(scene, action, { gains: action.company }),
  lines: {
    reclaimed: ({ does, company }, event) =>
      notable(
        cardKey(BROKER),
        say`${does(event.seat, 'reclaim')} ${company(event.company)} with a ${cardTerm(BROKER)}.`,
      ),
    tookOver: ({ audience, does, company }, event) =>
      notable(
        cardKey(BROKER),
        say`${does(event.seat, 'take')} over ${company(event.company)}, which ${object(audience, event.from)} took public, ${cost(event.payment)}.`,
        [event.from],
      ),
  },
}

/** Where a free reclaim and a purchase are both open, each is a verb, since only a purchase has terms. */
function reclaimAndBuy({
  ruleset,
  view,
  seat,
  hand,
  holdings,
}: Scene): Record<'free' | 'priced', CompanyId[]> | null {
  const free = holdings.publicCompanies.filter((company) => brokerPrice(ruleset, view, seat, company) === 0)
  const priced = holdings.publicCompanies.filter((company) => !free.includes(company))
  return free.length > 0 && priced.length > 0 && holds(hand, BROKER) ? { free, priced } : null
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
