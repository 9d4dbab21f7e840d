import { at } from '../../../../engine/lists.ts'
import type { Odds } from '../../../../engine/prompt.ts'
import { counted } from '../../../../engine/words.ts'
import { BROKER, cardName, DISASTER, holds, LAWYER } from '../../content/assets.ts'
import type { CompanyId } from '../../content/companies.ts'
import { theRegion } from '../../content/regions.ts'
import { mayBid } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { unseenCompanies } from '../../model/unseen.ts'
import type { ActionOf } from '../../rules/moves/index.ts'
import { cardKey, targetOf } from '../keys.ts'
import type { Details } from '../previews/details.ts'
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
