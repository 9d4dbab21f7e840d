import { optionalRule } from '../../rules/optional-rule.ts'

export const bidAfterPassing = optionalRule({
  id: 'bid-after-passing',
  name: 'Bid After Passing',
  text: 'A pass is not final. An auction ends when all but the high bidder have passed in a row.',
  kind: 'reading',
  amends: { passIsFinal: false },
  entry: {
    icon: 'auction',
    paragraph:
      'The rulebook sells a company to whoever will pay most, and never says that a pass puts you out. With this rule it does not: after each new bid, everyone else with an office there is asked again.',
    rulings: ['If all pass before anyone has bid, the company goes under the deck.'],
    changes: ['auction'],
    replaces: 11,
  },
})
