import { at } from '../../../../engine/lists.ts'
import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { counted } from '../../../../engine/words.ts'
import type { Company } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import {
  INDUSTRIES,
  MARKETS,
  regionName,
  theRegion,
  TOP_RANK,
  VALUE_PER_RANK,
} from '../../content/regions.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { companyEntry, industryIcon } from '../keys.ts'

const FIGURES = ['Value', 'Revenue', 'Expense', 'IPO']

const STANDARD_PACK = [
  'The rulebook does not print the company cards, so much of this pack is ours. It names sixteen companies and gives some facts about them, which we keep, and English Channel 2 comes from the published game. The other names and details are our own, set so that the ranks in every region add up to 14.',
  'A company draws as many cards as its rank and costs $5M for each point of rank, which agrees with all the rulebook’s examples. Its IPO draws twice its rank, a figure that we chose because it raises about the company’s value.',
  'One example in the rulebook treats Raj to Riches as a manufacturer. Here it is a Finance company.',
]

function figuresOf({ value, revenue, expense, ipo }: Company): string[] {
  return [money(value), counted(revenue, 'card'), money(expense), counted(ipo, 'card')]
}

export function companiesChapter({ companies }: Ruleset, isStandardPack: boolean): Chapter {
  const marketTable = (name: string, market: number) => ({
    caption: `${name} Market`,
    columns: ['Company', 'Region', 'Industry', ...FIGURES],
    rows: companies
      .filter((company) => company.market === market)
      .map((company) => [
        company.name,
        regionName(company.region),
        at(INDUSTRIES, company.industry),
        ...figuresOf(company),
      ]),
  })
  const overview: Entry = {
    id: 'companies',
    title: 'All companies',
    icon: 'companies',
    paragraphs: [
      `Each company has a rank from 1 to ${TOP_RANK}, and its value is ${money(VALUE_PER_RANK)} times that. Revenue is the cards that it draws you each turn, expense is what it costs you each turn, and IPO is the cards that you draw on taking it public.`,
      ...(isStandardPack ? [] : ['This game is played with its own pack of companies.']),
    ],
    tables: MARKETS.map(marketTable),
    ...(isStandardPack && { rulings: STANDARD_PACK }),
  }
  return { title: 'Companies', entries: [overview, ...companies.map(entryOf)] }
}

function entryOf(company: Company): Entry {
  const { id, name, city, region, market, industry, rank } = company
  const home = [city, theRegion(region)].filter(Boolean).join(', in ')
  return {
    id: companyEntry(id),
    title: name,
    icon: industryIcon(company),
    paragraphs: [
      `${at(INDUSTRIES, industry)}, rank ${rank}. Based in ${home}, part of the ${at(MARKETS, market)} Market.`,
    ],
    tables: [{ columns: FIGURES, rows: [figuresOf(company)] }],
  }
}
