import type { Legacies, LegacyEffect } from '../../../engine/legacies.ts'
import { BROKER, LAWYER, type Card } from './assets.ts'
import { FACTORY_PRICE, FOREIGN_OFFICE_PRICE, HOME_OFFICE_PRICE } from './figures.ts'

/** The points at which legacies bend the rules for one seat. */
export interface Perks {
  foreignOfficePrice: number
  factoryPrice: number
  paysInterest: boolean
  /** Cards beyond revenue and factories, each turn. */
  extraDraw: number
  /** Cards won back from a halved draw. */
  relief: number
  extraIpo: number
  /** The share of its value that a rival's public company costs. */
  takeoverShare: number
  /** What comes off each turn's expenses. */
  thrift: number
}

export const NO_PERKS: Perks = {
  foreignOfficePrice: FOREIGN_OFFICE_PRICE,
  factoryPrice: FACTORY_PRICE,
  paysInterest: true,
  extraDraw: 0,
  relief: 0,
  extraIpo: 0,
  takeoverShare: 1,
  thrift: 0,
}

export interface Gifts {
  /** From the top of the Asset deck. */
  draws?: number
  /** Searched out of it. */
  cards?: readonly Card[]
  /** In the next regions of the initial market. */
  offices?: number
  /** On the first company. */
  factory?: true
}

export const LEGACIES: Legacies<LegacyEffect & { bends?: Partial<Perks>; gifts?: Gifts }> = {
  'foreign-service': {
    text: 'Your offices cost $10M in every market.',
    bends: { foreignOfficePrice: HOME_OFFICE_PRICE },
    worth: 0,
  },
  'central-bank': { text: 'You pay no interest.', bends: { paysInterest: false }, worth: 0 },
  'think-tank': { text: 'Draw one more card each turn.', bends: { extraDraw: 1 }, worth: 0 },
  'civil-defence': { text: 'When a Disaster halves your draw, you win back up to 2 of the lost cards.', bends: { relief: 2 }, worth: 0 },
  mandate: { text: 'Each of your IPOs draws one more card.', bends: { extraIpo: 1 }, worth: 0 },
  'public-works': { text: 'Your factories cost $2M.', bends: { factoryPrice: 2 }, worth: 0 },
  'hard-power': {
    text: 'Your Brokers take over a rival’s public company for a fifth of its value.',
    bends: { takeoverShare: 0.2 },
    worth: 0,
  },
  'civil-service': { text: 'Your expenses are $3M less each turn.', bends: { thrift: 3 }, worth: 0 },
  'old-money': { text: 'Start with 3 more cards.', gifts: { draws: 3 }, worth: 0 },
  'good-name': { text: 'Start with an office in every region of your market.', gifts: { offices: 2 }, worth: 0 },
  'industrial-base': {
    text: 'Start with a factory on your company, and one more card.',
    gifts: { factory: true, draws: 1 },
    worth: 0,
  },
  'old-friends': { text: 'Start with a Broker and a Lawyer.', gifts: { cards: [BROKER, LAWYER] }, worth: 0 },
}
