import { at } from '../../../../engine/lists.ts'
import type { Odds } from '../../../../engine/prompt.ts'
import { counted } from '../../../../engine/words.ts'
import { BROKER, cardName, DISASTER, holds, LAWYER } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { theRegion } from '../../content/regions.ts'
import { spendingPower } from '../../model/finances.ts'
import { mayBid } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { unseenCompanies } from '../../model/unseen.ts'
import type { ActionOf } from '../../rules/moves/index.ts'
import { cardKey, targetOf } from '../keys.ts'
import { warnings, type Details } from '../previews/details.ts'
import { verb } from '../prompts/verb.ts'
import type { Scene } from '../scene.ts'
import { cardTerm, say, term } from '../words.ts'
import type { Words } from './move-words.ts'

/** The Action cards, the one that is missed least first. */
const EXPENDABLE = [DISASTER, LAWYER, BROKER]

export const privateAuctionWords: Words<'privateAuction', 'heldPrivateAuction'> = {
  verb(scene) {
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
  },
  button: () => 'Flip the top company',
  name: (_scene, { card }) => `Give up a ${cardName(card)} to flip the top company`,
  preview: flipping,
  lines: {
    heldPrivateAuction: ({ does, company }, event) => ({
      sentence: say`${does(event.seat, 'give')} up a ${cardTerm(event.card)} for a ${term('private auction', 'private-auction')} of ${company(event.company)}.`,
    }),
  },
}

/** The face-down companies are those that are nowhere else, so the odds are known to all. */
function flipping({ ruleset, view, seat, hand }: Scene, { card }: ActionOf<'privateAuction'>): Details {
  const cost = { label: 'You give up', value: `1 ${cardName(card)}` }
  const reachable = (id: CompanyId) => mayBid(ruleset, view, seat, id)
  const most = spendingPower(ruleset, view, seat, hand)
  const affordable = (id: CompanyId) => companyOf(ruleset, id).value <= most
  if (view.unseenCompanyCount === 0) {
    const { id, name, region, value } = companyOf(ruleset, at(view.seenCompanies, 0))
    const facts = [cost, { label: 'On top', value: name }]
    if (!reachable(id))
      return { facts, warning: `You have no office in ${theRegion(region)}, so you could not buy it.` }
    if (affordable(id)) return { facts }
    return {
      facts,
      warning: `Its price of ${money(value)} is out of reach: you can pay at most ${money(most)}.`,
    }
  }
  const inReach = unseenCompanies(ruleset, view).filter(reachable)
  const hits = inReach.filter(affordable).length
  const outcomes: Odds['outcomes'] = [
    { name: 'You have an office there', effect: 'you may buy it', faces: hits, tone: 'good' },
    {
      name: 'Too dear',
      effect: `the price is out of reach, as you can pay ${money(most)}`,
      faces: inReach.length - hits,
      tone: 'neutral',
    },
    {
      name: 'No office',
      effect: 'it goes under the deck',
      faces: view.unseenCompanyCount - inReach.length,
      tone: 'bad',
    },
  ]
  const note = `${counted(view.unseenCompanyCount, 'company', 'companies')} face down`
  return {
    facts: [cost],
    ...warnings(hits === 0 && 'You could buy none of the face-down companies.'),
    odds: { note, sides: view.unseenCompanyCount, outcomes: outcomes.filter(({ faces }) => faces > 0) },
  }
}
