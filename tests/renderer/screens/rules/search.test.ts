import { describe, expect, it } from 'vitest'
import { TERMS as worldTerms } from '../../../../src-main/games/global-resolution/present/reference/terms.ts'
import { TERMS as marketTerms } from '../../../../src-main/games/globalization/present/reference/terms.ts'
import { printedRules } from '../../../../src-main/host/starting/catalog.ts'
import { search } from '../../../../src-renderer/screens/rules/search.ts'

/** `printed` are the rulebook's headings and terms, as it spells them. `leads` are searches and their best entry. */
const rulebooks = [
  {
    game: 'global-resolution',
    terms: worldTerms,
    printed: `Nations, Dice, Victory, Traits, Economy, Defense, Social Stability, Environment, Prestige Points,
      Disengagement Point, Starting Stats, Rank, High and Low Traits, Crisis Deck, Development Deck, Turn Sequence,
      National Quirk Phase, Opportunity Phase, International Trade Phase, Strategic Growth Phase, Free Level,
      National Policy Phase, Prestige Phase, Crisis Phase, End Phase, USA Quirk Table, Russian Federation,
      Peoples Republic of China, Crisis Resolution Rules, Peacekeeping Mission, Major Disaster, Recovery,
      Environmental Opportunity, Economic Crisis, Peace Talks, Humanitarian Aid, National Scandal,
      International Crime, Technology Opportunity, Standard of Living, International Embarrassment,
      War Decision List, Diplomacy Table, War Table, Strategic Value, Military Success, Diplomatic Success Roll,
      Disaster Magnitude Points, Environmental Benefits Table, Stimulus Package, Austerity Program,
      Financial Reform, Fund Government Program, Ignore Problem, Apply Pressure, Host Table, Signed Accord,
      Cover Up, Trial Table, Suppression, Major Crackdown, Major Bust, Give Aid, Fund Research & Development,
      Tech Table, Marker, Global, Homogenous Population, Women's Rights, Hostile Neighbor, DC, DMP, SOL, NT, DX,
      PX, X1X, S1E, LN, AOP`,
    leads: {
      Appeasement: 'type-war',
      Handoff: 'type-war',
      Peacekeeping: 'type-war',
      Apology: 'type-scandal',
      Decriminalization: 'type-crime',
      decriminalisation: 'type-crime',
      Defense: 'defence',
      defenc: 'defence',
      urbanisation: 'development-urbanization',
      urbanis: 'development-urbanization',
      'organised crime': 'crisis-organized-crime',
      'hostile neighbour': 'crisis-hostile-neighbor',
      'standing order': 'standing-orders',
    },
  },
  {
    game: 'globalization',
    terms: marketTerms,
    printed: `Mission Statement, Game Board, Setup, Starting the Game, Drawing Asset Cards, Paying Expenses,
      Transactions, Building Offices, Building Factories, Action Cards, Going Public, Paying Off Debt, Knocking,
      Public Auction, Collect Interest, Borrowing, Winning the Game, Calculating Net Worth, Perceived Value Cards,
      Power Combinations Tracker, Industry Combinations, Geography Combinations, Portfolio Combinations, Variations,
      Interest Die, Debt Deck, Companies Deck, Capital Cards, Bank, Lawsuit, Lawyer, Broker, Private Auction,
      Initial Market, Region Title Square, Revenue, IPO, Hard Assets, Retail Value, Finishing Bonus, Billion,
      Communication, Power of Distribution, Market Share, Regional Dominance, Global Presence, Diversification,
      Consistent Portfolio, Scalar Portfolio, Local Monopoly, Expanding Monopoly, Strategic Monopoly,
      Dominant Monopoly, Global Monopoly, Patent, Ad Campaign, Trade Secret, Synergy, Struggling Startup,
      Extended Banking Hours, Disaster Insurance, Disaster Relief, Streamlining, Operating Costs, G'Day Media`,
    leads: {
      'Price Gauging': 'price-gouging',
      globalisation: 'aim',
      'coloured pieces': 'regions',
      factory: 'factories',
      monopolies: 'monopoly',
      'Standing orders': 'standing-orders',
    },
  },
]

describe.each(rulebooks)('the rules of $game', ({ game, terms, printed, leads }) => {
  const chapters = printedRules(game)

  it('find every term of the rulebook', () => {
    expect(printed.split(',').filter((term) => search(chapters, term).length === 0)).toEqual([])
  })

  it.each(Object.entries(leads))('lead from “%s” to %s', (query, id) => {
    expect(search(chapters, query)[0]?.id).toBe(id)
  })

  it('have an entry for each list of terms', () => {
    const ids = chapters.flatMap(({ entries }) => entries.map(({ id }) => id))
    expect(ids).toEqual(expect.arrayContaining(Object.keys(terms)))
  })

  it('find nothing for a word that they lack, or for signs alone', () => {
    expect([search(chapters, 'checkmate'), search(chapters, '?!')]).toEqual([[], []])
  })
})
