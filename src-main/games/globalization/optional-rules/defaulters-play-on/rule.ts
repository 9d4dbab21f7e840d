import { optionalRule } from '../../rules/optional-rule.ts'

export const defaultersPlayOn = optionalRule({
  id: 'defaulters-play-on',
  name: 'Defaulters Play On',
  text: 'If you cannot meet your final expenses you cannot win, but you play that turn and may still bid.',
  kind: 'reading',
  amends: { defaultersPlayOn: true },
  entry: {
    icon: 'debt',
    paragraph:
      'The rulebook says only that a player who cannot pay their last expenses cannot win. With this rule that is all: they hand over what cash they have, then make their Transactions, hold their auction and bid like anyone else.',
    rulings: [
      'The unpaid expenses are not a debt, and nothing that a defaulter raises later undoes the default.',
    ],
    changes: ['final-round'],
    replaces: 24,
  },
})
