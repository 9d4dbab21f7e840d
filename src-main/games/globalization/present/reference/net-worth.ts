import { at } from '../../../../engine/lists.ts'
import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { listed } from '../../../../engine/words.ts'
import { cardName } from '../../content/assets.ts'
import {
  COMBINATIONS,
  INDUSTRY_COMBINATIONS,
  MONOPOLIES,
  PORTFOLIO_SIZE,
  type CombinationId,
} from '../../content/combinations.ts'
import { BUILDING_VALUE, KNOCK_BONUS, money, PERCEIVED_VALUE_MATCHED } from '../../content/figures.ts'
import { COMPANIES_PER_REGION, INDUSTRIES, REGIONS } from '../../content/regions.ts'
import type { Rulings } from './rulings.ts'

interface Recipe {
  id: CombinationId
  takes: string
  rulings: number[]
}

const RECIPES: Recipe[] = [
  ...INDUSTRY_COMBINATIONS.map(({ id, industries }) => ({
    id,
    takes: `one company each in ${listed(industries.map((industry) => at(INDUSTRIES, industry)))}, none of them serving another Industry combination`,
    rulings: [18],
  })),
  { id: 'marketShare', takes: 'a company in every region of one market', rulings: [19] },
  { id: 'regionalDominance', takes: `all ${COMPANIES_PER_REGION} companies of one region`, rulings: [19] },
  { id: 'globalPresence', takes: `an office in all ${REGIONS.length} regions`, rulings: [19] },
  { id: 'diversification', takes: `a company in each of the ${INDUSTRIES.length} industries`, rulings: [19] },
  {
    id: 'consistent',
    takes: `${PORTFOLIO_SIZE} companies of one value, and as much again for each further one`,
    rulings: [20],
  },
  {
    id: 'scalar',
    takes: `${PORTFOLIO_SIZE} companies whose values run in sequence, and as much again for each that lengthens the run`,
    rulings: [20],
  },
  {
    id: 'monopoly',
    takes:
      'both companies of one industry in one market, and more for each other company of that industry, wherever it is',
    rulings: [21],
  },
]

const MONOPOLY_TABLE = {
  columns: ['Companies', 'Name', 'Worth in all'],
  rows: MONOPOLIES.map(({ companies, name, amount }) => [String(companies), name, money(amount)]),
}

export function netWorthChapter(rulings: Rulings): Chapter {
  const parts = [
    ['Cash', 'The Capital cards in your hand'],
    ['Companies', 'The printed value of each that you own'],
    ['Offices and factories', `${money(BUILDING_VALUE)} each`],
    ['Power Combinations', 'As the tracker shows'],
    ['Perceived Value cards', `${money(PERCEIVED_VALUE_MATCHED)} for each that is matched`],
    ['Knocking', `${money(KNOCK_BONUS)} for the knocker`],
    ['Debt', 'Taken away in full'],
  ]
  const overview = RECIPES.map(({ id }) => [
    COMBINATIONS[id].name,
    COMBINATIONS[id].group,
    money(COMBINATIONS[id].amount),
  ])
  return {
    title: 'Net worth',
    entries: [
      {
        id: 'net-worth',
        title: 'Counting net worth',
        icon: 'winner',
        paragraphs: [
          'Net worth is your score. A plus sign after a rival’s figure means that their hand, which you cannot see, may add to it.',
        ],
        tables: [{ columns: ['Part', 'Counts as'], rows: parts }],
        rulings: rulings(16),
      },
      {
        id: 'combinations',
        title: 'Power Combinations',
        icon: 'combination',
        paragraphs: [
          'Certain sets of companies or offices raise your net worth for as long as you have them. They pay no cash and secure no loan. Your own companies and all public ones count toward them.',
        ],
        tables: [{ columns: ['Combination', 'Group', 'Starts at'], rows: overview }],
        rulings: ['Where the rulebook says “Communication”, it means the Media industry.', ...rulings(17)],
      },
      ...RECIPES.map((recipe) => combinationEntry(recipe, rulings)),
    ],
  }
}

function combinationEntry(recipe: Recipe, rulings: Rulings): Entry {
  const { name, amount, cards } = COMBINATIONS[recipe.id]
  const [card] = cards
  const pairing =
    card === undefined ? '' : ` The ${cardName(card)} card adds ${money(PERCEIVED_VALUE_MATCHED)} to it.`
  return {
    id: recipe.id,
    title: name,
    icon: 'combination',
    paragraphs: [`Worth ${money(amount)} for ${recipe.takes}.${pairing}`],
    ...(recipe.id === 'monopoly' && { tables: [MONOPOLY_TABLE] }),
    rulings: rulings(...recipe.rulings),
  }
}
