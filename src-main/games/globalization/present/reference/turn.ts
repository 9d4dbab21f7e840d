import type { Chapter } from '../../../../engine/reference.ts'
import { handicapsEntry } from '../../../../engine/start.ts'
import { listed } from '../../../../engine/words.ts'
import {
  AUCTION_FLIP,
  BUILDING_VALUE,
  FACTORY_PRICE,
  FOREIGN_OFFICE_PRICE,
  HANDICAP_CARDS,
  HOME_OFFICE_PRICE,
  INTEREST_DIE,
  KNOCK_BONUS,
  money,
  PERCEIVED_VALUE_PAYS,
  REVENUE_CAP,
  STARTING_HAND,
} from '../../content/figures.ts'
import { COMPANIES_PER_REGION, marketOf, MARKETS, REGIONS, VALUE_PER_RANK } from '../../content/regions.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { Rulings } from './rulings.ts'

export function theGame({ knockTarget }: Ruleset): Chapter {
  const marketRow = (name: string, market: number) => [
    name,
    listed(REGIONS.filter((_, region) => marketOf(region) === market)),
  ]
  return {
    title: 'The game',
    entries: [
      {
        id: 'aim',
        title: 'The aim',
        icon: 'game',
        paragraphs: [
          `Two to four corporations race to a net worth of ${money(knockTarget)} with no debt. Whoever gets there may knock, which brings on a final round, and the richest player at its end wins.`,
          'Offices let you buy companies, and companies draw you cards and cost you expenses. The two nearly cancel out, so real wealth comes from Power Combinations: sets of companies that are worth far more together than apart. For quick cash, take a company public, and reclaim it later with a Broker.',
        ],
      },
      {
        id: 'regions',
        title: 'Markets and regions',
        icon: 'region',
        paragraphs: [
          `The world has ${MARKETS.length} markets and ${REGIONS.length} regions. Every region is home to ${COMPANIES_PER_REGION} companies, and every market has two of each industry.`,
          'On the map, each marker is a company and shows its industry and rank. An owned one takes its owner’s colour and initial, and a public one has a dashed edge. Each region’s plaque shows who has an office there, and what one would cost you.',
        ],
        tables: [{ columns: ['Market', 'Regions'], rows: MARKETS.map(marketRow) }],
      },
      {
        id: 'set-up',
        title: 'Setting up',
        paragraphs: [
          `Each player is dealt a company. One worth only ${money(VALUE_PER_RANK)} goes under the deck and is replaced. You own that company, you have an office in its region, and its market is your initial market for the rest of the game.`,
          `Everyone then gets ${STARTING_HAND} Asset cards. The owner of the cheapest company starts, with the alphabet settling a tie, and turns go clockwise.`,
        ],
        rulings: ['A leading “The” is ignored when names are put in alphabetical order.'],
      },
      handicapsEntry(HANDICAP_CARDS, 'extra Asset cards'),
    ],
  }
}

export function aTurn(rulings: Rulings): Chapter {
  return {
    title: 'A turn',
    entries: [
      {
        id: 'draw',
        title: '1. Draw',
        icon: 'deck',
        paragraphs: [
          `Add up the revenue of your companies and draw that many Asset cards, but no more than ${REVENUE_CAP}. Each of your factories draws one more, on top of that cap. A Disaster where you have an office halves the whole draw.`,
          'The sum shown beside your next draw is what that many cards hold on average, in a freshly dealt deck.',
        ],
      },
      {
        id: 'expenses',
        title: '2. Expenses',
        icon: 'expenses',
        paragraphs: [
          'Before you do anything else, pay the Bank the expense of every company that you own. What your cash cannot cover becomes debt. Offices and factories cost nothing to keep.',
        ],
        rulings: rulings(7),
      },
      {
        id: 'transactions',
        title: '3. Transactions',
        icon: 'transactions',
        paragraphs: [
          'Now grow your business. You can open offices, build factories, play Action cards, take a company public, repay debt and knock, in whatever order suits you. Only going public and knocking are limited to once. When you have finished, go to the auction.',
        ],
      },
      {
        id: 'auction',
        title: '4. Public auction',
        icon: 'auction',
        paragraphs: [
          `Flip the top ${AUCTION_FLIP} companies and put one up for sale. You have to choose one, even if you could buy none of them. The others go under the deck.`,
          'Anyone with an office in the company’s region may bid, and you are asked first. The highest bidder pays the Bank, borrowing if need be, and takes the company. If there is no bid, it goes under the deck.',
        ],
        rulings: rulings(10, 11),
      },
      {
        id: 'interest',
        title: '5. Interest',
        icon: 'interest',
        paragraphs: [
          'If you went to the auction in debt, roll the Interest Die and add what it shows to your debt. The size of the debt makes no difference, and a first loan taken at that auction costs no interest this turn.',
        ],
        tables: [
          {
            caption: 'The Interest Die',
            columns: ['Face', 'Interest'],
            rows: INTEREST_DIE.map((amount, face) => [String(face + 1), money(amount)]),
          },
        ],
        rulings: [
          'The rulebook names the die’s three amounts. Putting each on two faces is our choice.',
          ...rulings(8),
        ],
      },
    ],
  }
}

export function transactions(rulings: Rulings): Chapter {
  return {
    title: 'Building and borrowing',
    entries: [
      {
        id: 'offices',
        title: 'Offices',
        icon: 'office',
        paragraphs: [
          'You can buy a company only in a region where you have an office. You may have one office in each region, and rivals may have theirs beside it.',
          `An office costs ${money(HOME_OFFICE_PRICE)} in your initial market and ${money(FOREIGN_OFFICE_PRICE)} elsewhere. Either way it adds ${money(BUILDING_VALUE)} to your net worth and your hard assets.`,
        ],
      },
      {
        id: 'factories',
        title: 'Factories',
        icon: 'factory',
        paragraphs: [
          `For ${money(FACTORY_PRICE)} you can put a factory on a company of yours that has none. It draws you one more card each turn, and adds ${money(BUILDING_VALUE)} to your net worth and your hard assets.`,
          'A factory belongs to its company. It earns nothing while that company is public, and works for whoever takes the company next.',
        ],
      },
      {
        id: 'going-public',
        title: 'Going public',
        icon: 'public',
        paragraphs: [
          'Once a turn, you can give up a company and at once draw as many Asset cards as its IPO figure.',
          'A public company has no owner. It draws no cards, costs no expenses, adds no value and secures no loan, but it counts in the Power Combinations of every player, you included. It stays public until someone plays a Broker on it.',
        ],
        rulings: rulings(15),
      },
      {
        id: 'loans',
        title: 'Loans and hard assets',
        icon: 'debt',
        paragraphs: [
          `The Bank lends toward any payment, up to the value of your hard assets: your companies at their printed value, and ${money(BUILDING_VALUE)} for each office and factory. Unless you name an amount to borrow, Worldstage uses your cash first and borrows only the rest.`,
        ],
        rulings: rulings(6),
      },
      {
        id: 'debt',
        title: 'Repaying debt',
        icon: 'debt',
        paragraphs: [
          `Debt comes off your net worth and earns interest, and while you have any you can neither knock nor win. Repay it during your Transactions, in cash or with Perceived Value cards at ${money(PERCEIVED_VALUE_PAYS)} each.`,
        ],
        rulings: rulings(5),
      },
    ],
  }
}

export function theEnd({ knockTarget }: Ruleset, rulings: Rulings): Chapter {
  return {
    title: 'The end',
    entries: [
      {
        id: 'knock',
        title: 'Knocking',
        icon: 'knock',
        paragraphs: [
          `With no debt and a net worth of ${money(knockTarget)} or more, you may knock during your Transactions. It earns you a bonus of ${money(KNOCK_BONUS)} and starts the final round.`,
        ],
        rulings: rulings(22),
      },
      {
        id: 'final-round',
        title: 'The final round',
        paragraphs: [
          'After the knock, each rival has one last turn in which to clear their debt and raise their net worth. The Bank lends nothing more, so a player who cannot pay their expenses defaults and cannot win.',
        ],
        rulings: rulings(23, 24, 26),
      },
      {
        id: 'winning',
        title: 'Winning',
        icon: 'winner',
        paragraphs: [
          'When the final round is over, all hands are shown and the highest net worth wins, provided that its owner is free of debt.',
        ],
        rulings: rulings(25),
      },
    ],
  }
}
