import { counted } from '../../../../engine/words.ts'
import type { CompanyId } from '../../content/companies.ts'
import { ipoOf } from '../../model/finances.ts'
import { companyOf } from '../../model/ruleset.ts'
import { notable } from '../log/voice.ts'
import { consequences } from '../previews/outlook.ts'
import { companyChoice, NO_COMPANY, verb } from '../prompts/verb.ts'
import { largestGift } from '../threats/gains.ts'
import { aboutCards, say, signed, term } from '../words.ts'
import type { Words } from './move-words.ts'

export const goPublicWords: Words<'goPublic', 'wentPublic'> = {
  verb(scene) {
    const ipo = (company: CompanyId) => ipoOf(scene.ruleset, scene.seat, company)
    const detail = (company: CompanyId) => {
      const gift = largestGift(scene, company)
      return `${counted(ipo(company), 'card')}${gift > 0 ? ` · a rival ${signed(gift)}` : ''}`
    }
    return verb(scene, {
      id: 'goPublic',
      label: 'Go public',
      icon: 'public',
      key: 'company',
      question: 'Give up a company, and draw its IPO',
      objects: scene.player.companies.toSorted((first, second) => ipo(second) - ipo(first)),
      choice: (company) => ({ ...companyChoice(scene, company), detail: detail(company) }),
      action: (company) => ({ type: 'goPublic', company }),
      none: NO_COMPANY,
    })
  },
  button: ({ ruleset }, { company }) => `Take ${companyOf(ruleset, company).name} public`,
  preview(scene, { company }) {
    const draw = { label: 'You draw now', value: aboutCards(ipoOf(scene.ruleset, scene.seat, company)) }
    const outcome = consequences(scene, { floats: company })
    return { ...outcome, facts: [draw, ...outcome.facts] }
  },
  lines: {
    wentPublic: ({ does, company }, event) =>
      notable(
        'public',
        say`${does(event.seat, 'take')} ${company(event.company)} ${term('public', 'going-public')}.`,
      ),
  },
}
