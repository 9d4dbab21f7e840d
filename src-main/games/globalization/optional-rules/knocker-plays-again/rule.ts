import { optionalRule } from '../../rules/optional-rule.ts'

export const knockerPlaysAgain = optionalRule({
  id: 'knocker-plays-again',
  name: 'Knocker Plays Again',
  text: 'After each rival’s last turn, the knocker has one too.',
  kind: 'reading',
  amends: { knockerPlaysAgain: true },
  entry: {
    icon: 'knock',
    paragraph:
      'The rulebook gives every player a final turn, which can be read as including the knocker. With this rule it does: once the rivals have had theirs, the knocker plays a whole last turn, expenses and all.',
    rulings: [],
    changes: ['final-round'],
    replaces: 23,
  },
})
