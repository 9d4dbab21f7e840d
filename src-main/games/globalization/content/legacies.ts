import type { Legacies, LegacyEffect } from '../../../engine/legacies.ts'
import { BROKER, type Card } from './assets.ts'
import { FACTORY_PRICE, FOREIGN_OFFICE_PRICE, HOME_OFFICE_PRICE } from './figures.ts'

/** The points at which legacies bend the rules for one seat. */
export interface Perks {
  foreignOfficePrice: number
  factoryPrice: number
  paysInterest: boolean
  /** It draws one more card while its revenue is under this. */
  leanUnder: number
  /** Cards won back from a halved draw. */
  relief: number
  /** An IPO draws one more card for a company worth less than this. */
  smallIpoUnder: number
  /** The share of its value that a rival's public company costs. */
  takeoverShare: number
  /** What comes off each turn's expenses. */
  thrift: number
}

export const NO_PERKS: Perks = {
  foreignOfficePrice: FOREIGN_OFFICE_PRICE,
  factoryPrice: FACTORY_PRICE,
  paysInterest: true,
  leanUnder: 0,
  relief: 0,
  smallIpoUnder: 0,
  takeoverShare: 1,
  thrift: 0,
}

export interface Gifts {
  /** From the top of the Asset deck. */
  draws?: number
  /** Searched out of it. */
  cards?: readonly Card[]
  /** In the first free region of the initial market. */
  office?: true
  /** On the first company. */
  factory?: true
}

export const LEGACIES: Legacies<LegacyEffect & { bends?: Partial<Perks>; gifts?: Gifts }> = {
  'foreign-service': {
    text: 'Your offices cost $10M in every market.',
    bends: { foreignOfficePrice: HOME_OFFICE_PRICE },
    worth: 5.3,
  },
  'central-bank': {
    text: 'You pay no interest, and start with 2 more cards.',
    bends: { paysInterest: false },
    gifts: { draws: 2 },
    worth: 6.8,
  },
  'think-tank': {
    text: 'Draw one more card each turn while your companies’ revenue is under 10.',
    bends: { leanUnder: 10 },
    worth: 5.5,
  },
  'civil-defence': {
    text: 'When a Disaster halves your draw, you win back one of the lost cards.',
    bends: { relief: 1 },
    worth: 6.8,
  },
  mandate: {
    text: 'Your IPO of a company worth under $50M draws one more card.',
    bends: { smallIpoUnder: 50 },
    worth: 5.5,
  },
  'public-works': { text: 'Your factories cost $2M.', bends: { factoryPrice: 2 }, worth: 4.0 },
  'hard-power': {
    text: 'Your Brokers take over a rival’s public company for a fifth of its value.',
    bends: { takeoverShare: 0.2 },
    worth: 7.2,
  },
  'civil-service': { text: 'Your expenses are $5M less each turn.', bends: { thrift: 5 }, worth: 6.1 },
  'old-money': { text: 'Start with 3 more cards.', gifts: { draws: 3 }, worth: 7.3 },
  'good-name': {
    text: 'Start with a second office in your initial market.',
    gifts: { office: true },
    worth: 6.5,
  },
  'industrial-base': {
    text: 'Start with a factory on your company, and 2 more cards.',
    gifts: { factory: true, draws: 2 },
    worth: 7.9,
  },
  'old-friends': { text: 'Start with a Broker.', gifts: { cards: [BROKER] }, worth: 5.2 },
}
