import { at, range, sum } from '../../../../engine/lists.ts'
import { HOME_OFFICE_PRICE, money } from '../../content/figures.ts'
import { MARKETS, REGIONS, theRegion, type RegionId } from '../../content/regions.ts'
import { officePrice } from '../../model/finances.ts'
import { hasOffice } from '../../model/queries.ts'
import { perksOf } from '../../model/ruleset.ts'
import { cost } from '../log/voice.ts'
import { paying, priceText } from '../previews/details.ts'
import { termsFields, usualTerms, withCardsNeeded } from '../prompts/paying.ts'
import { regionChoice, verb } from '../prompts/verb.ts'
import { say, term } from '../words.ts'
import type { Words } from './move-words.ts'

export const buildOfficeWords: Words<'buildOffice', 'builtOffice'> = {
  verb(scene) {
    const { ruleset, view, seat, player } = scene
    const price = (region: RegionId) => officePrice(ruleset, view, seat, region)
    const regions = range(REGIONS.length).filter((region) => !hasOffice(view, seat, region))
    const home = `${money(HOME_OFFICE_PRICE)} in the ${at(MARKETS, player.market)} Market`
    return verb(scene, {
      id: 'office',
      label: 'Office',
      icon: 'office',
      key: 'region',
      question: `${home}, ${money(perksOf(ruleset, seat).foreignOfficePrice)} elsewhere. Tick one or more`,
      several: true,
      objects: regions.toSorted((first, second) => price(first) - price(second)),
      choice: regionChoice,
      action: (region) => withCardsNeeded(scene, { type: 'buildOffice', region, ...usualTerms() }),
      none: 'You have an office in every region.',
      terms: termsFields(scene, sum(regions.map(price))),
    })
  },
  button: (scene, action) => `Open in ${theRegion(action.region)} for ${priceText(scene, action)}`,
  preview: (scene, action) => paying(scene, action, { offices: [action.region] }),
  lines: {
    builtOffice: ({ does }, event) => ({
      sentence: say`${does(event.seat, 'open')} an ${term('office', 'offices')} in ${theRegion(event.region)} ${cost(event.payment)}.`,
    }),
  },
}
