import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { money, STARTING_HAND, STREAMLINING_PRICE } from '../../figures.ts'
import type { Ruleset, Variation } from '../../ruleset.ts'
import { disasterInsurance } from '../../variations/disaster-insurance.ts'
import { disasterRelief, RELIEF_PRICE } from '../../variations/disaster-relief.ts'
import { extendedBankingHours } from '../../variations/extended-banking-hours.ts'
import { knockerPlaysAgain, LONG_GAME, longGame } from '../../variations/house-rules.ts'
import { streamlining } from '../../variations/streamlining.ts'
import { STARTUP_HAND, strugglingStartup } from '../../variations/struggling-startup.ts'

interface Account {
  rule: Variation
  icon: string
  paragraph: string
  rulings: string[]
  /** The entries whose printed rule it overrides. */
  changes: string[]
}

const OURS = 'This house rule is ours, and is not in the rulebook.'

const ACCOUNTS: Account[] = [
  {
    rule: strugglingStartup,
    icon: 'office',
    paragraph: `Nobody is dealt a company. Each player starts with ${STARTUP_HAND} Asset cards instead of ${STARTING_HAND}, and an office in a region picked at random.`,
    rulings: [
      'No two players start in the same region. That first office sets your initial market, and who goes first is left to chance.',
    ],
    changes: ['set-up'],
  },
  {
    rule: extendedBankingHours,
    icon: 'bank',
    paragraph:
      'The Bank keeps lending through the final round, so you can borrow toward a last purchase. You must still end the game owing nothing.',
    rulings: [
      'Interest is rolled as usual, and expenses that you cannot meet become debt instead of a default. Once your last Transactions are over you get no credit, since you could never repay it. Debt at the end rules anyone out, even the knocker.',
    ],
    changes: ['final-round'],
  },
  {
    rule: disasterInsurance,
    icon: 'insurance',
    paragraph:
      'When a Disaster is about to halve your draw, you may discard a Disaster card and draw in full.',
    rulings: [
      'One card covers one draw, however many Disasters strike you, and they all stay on the board. You are asked even if you hold no Disaster card, because skipping you would give that away.',
    ],
    changes: ['draw', 'disaster'],
  },
  {
    rule: disasterRelief,
    icon: 'relief',
    paragraph: `Paying the Bank ${money(RELIEF_PRICE)} clears a Disaster. It must be cash, with no loan and no Perceived Value card, but several players may share it.`,
    rulings: [
      `During your Transactions, open an appeal with a pledge of any size. Each rival then pledges once, clockwise. As soon as the pledges reach ${money(RELIEF_PRICE)} they are paid; if they never do, nobody pays. You may appeal once a turn for each Disaster.`,
    ],
    changes: ['transactions', 'disaster'],
  },
  {
    rule: streamlining,
    icon: 'streamline',
    paragraph:
      'During your Transactions you may stack companies of one industry that you own. They all still draw cards, but the stack costs only the expense of its cheapest member.',
    rulings: [
      `Each company that you add costs ${money(STREAMLINING_PRICE)}, in cash or borrowed, so a stack of three costs ${money(2 * STREAMLINING_PRICE)} in all. The cheapest member is the one of lowest value or, of two such, the one with the lower expense. A company that goes public leaves its stack, and does not rejoin it when reclaimed.`,
    ],
    changes: ['expenses', 'transactions'],
  },
  {
    rule: knockerPlaysAgain,
    icon: 'knock',
    paragraph:
      'The rulebook gives every player a final turn, which can be read as including the knocker. With this rule it does: once the rivals have had theirs, the knocker plays a whole last turn, expenses and all.',
    rulings: [OURS],
    changes: ['final-round'],
  },
  {
    rule: longGame,
    icon: 'game',
    paragraph: `A knock takes a net worth of ${money(LONG_GAME.knockTarget)}. If nobody knocks, round ${LONG_GAME.roundLimit} is the last.`,
    rulings: [OURS],
    changes: [],
  },
]

export function optionalRuleChapters({ optionalRules }: Ruleset): Chapter[] {
  const entryOf = ({ rule, icon, paragraph, rulings }: Account): Entry => {
    const on = optionalRules.includes(rule)
    const state = on ? 'It is on in this game.' : 'It applies only if it is chosen on the New game screen.'
    return {
      id: rule.id,
      title: on ? `${rule.name} (on)` : rule.name,
      icon,
      paragraphs: [paragraph, state],
      rulings,
    }
  }
  const entries = (kind: Variation['kind']) => ACCOUNTS.filter(({ rule }) => rule.kind === kind).map(entryOf)
  return [
    { title: 'Variations', entries: entries('variation') },
    { title: 'House rules', entries: entries('house rule') },
  ]
}

/** Adds to each printed rule a word on the optional rules that change it in this game. */
export function amended({ optionalRules }: Ruleset, chapter: Chapter): Chapter {
  const notes = (id: string) =>
    ACCOUNTS.filter(({ rule, changes }) => optionalRules.includes(rule) && changes.includes(id)).map(
      ({ rule }) => `In this game, ${rule.name} changes that. ${rule.text}`,
    )
  const entries = chapter.entries.map((entry) => ({
    ...entry,
    paragraphs: [...entry.paragraphs, ...notes(entry.id)],
  }))
  return { ...chapter, entries }
}
