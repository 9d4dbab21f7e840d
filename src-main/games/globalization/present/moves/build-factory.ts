import { hasTurnToCome } from '../../model/queries.ts'
import { companyOf, perksOf } from '../../model/ruleset.ts'
import { cost } from '../log/voice.ts'
import { paying, priceText } from '../previews/details.ts'
import { termsFields, usualTerms, withCardsNeeded } from '../prompts/paying.ts'
import { companyChoice, NO_COMPANY, verb } from '../prompts/verb.ts'
import { say, term } from '../words.ts'
import type { Words } from './move-words.ts'

export const buildFactoryWords: Words<'buildFactory', 'builtFactory'> = {
  verb(scene) {
    const { companies } = scene.player
    const bare = companies.filter((company) => !scene.view.factories.includes(company))
    const draws = hasTurnToCome(scene.ruleset, scene.view, scene.seat)
    return verb(scene, {
      id: 'factory',
      label: 'Factory',
      icon: 'factory',
      key: 'company',
      question: `${draws ? 'Each draws one more card a turn' : 'You have no draw left for one to add to'}. Tick one or more`,
      several: true,
      objects: bare,
      choice: (company) => companyChoice(scene, company),
      action: (company) => withCardsNeeded(scene, { type: 'buildFactory', company, ...usualTerms() }),
      none: companies.length > 0 ? 'Each of your companies has a factory.' : NO_COMPANY,
      terms: termsFields(scene, perksOf(scene.ruleset, scene.seat).factoryPrice * bare.length),
    })
  },
  button: (scene, action) => `Build a factory for ${priceText(scene, action)}`,
  name: ({ ruleset }, { company }) => `Build a factory for ${companyOf(ruleset, company).name}`,
  preview: (scene, action) => paying(scene, action, { factories: [action.company] }),
  lines: {
    builtFactory: ({ does, company }, event) => ({
      sentence: say`${does(event.seat, 'build')} a ${term('factory', 'factories')} on ${company(event.company)} ${cost(event.payment)}.`,
    }),
  },
}
