import { optionalRule } from '../../rules/optional-rule.ts'

const CARDS_A_RANK = 2

export const levelStart = optionalRule({
  id: 'level-start',
  name: 'Level start',
  text: 'Players who are dealt cheaper companies start with extra cards.',
  kind: 'house rule',
  amends: { cardsForRanksBehind: (ranks) => CARDS_A_RANK * ranks },
  entry: {
    icon: 'office',
    paragraph: `Each player draws ${CARDS_A_RANK} extra starting cards for each rank that their company is below the dearest one dealt.`,
    rulings: ['Struggling Startup deals no company, so there it changes nothing.'],
    changes: ['set-up'],
  },
})
