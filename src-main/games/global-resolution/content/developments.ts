import { at } from '../../../engine/lists.ts'
import {
  allOthers,
  drawCard,
  extraPlay,
  gain,
  gainOneOf,
  gainPrestigeD6,
  lookAhead,
  lose,
  losePrestigeD6,
  pay,
  rollOn,
  steal,
  target,
  type Cost,
  type Effect,
} from './effects.ts'
import { TRAITS, type Trait } from './stats.ts'

/** An index into `DEVELOPMENTS`. Saves hold these, so the order of the cards is fixed. */
export type DevelopmentId = number

export interface Development {
  name: string
  cost?: Cost
  /** Another card must be discarded to play this one. */
  discards?: true
  effects: readonly Effect[]
  /** The optional rule that brings in a card which the printed deck does not have. */
  rule?: string
}

export const DEVELOPMENTS: readonly Development[] = [
  { name: 'Urbanization', effects: [gain(2, 'economy')] },
  { name: 'Referendum', effects: [gain(1, 'social'), drawCard] },
  { name: 'Military-Industrial Complex', effects: [gain(1, 'economy'), gain(1, 'defence')] },
  { name: 'Strategic Purpose', effects: [gainOneOf(1, ...TRAITS), extraPlay] },
  { name: 'Military Buildup', cost: pay(1, 'economy'), effects: [gain(3, 'defence')] },
  { name: 'Agriculture', cost: pay(1, 'environment'), effects: [gain(3, 'economy')] },
  { name: 'Military Service', cost: pay(2, 'social'), effects: [gain(4, 'defence')] },
  { name: 'Fund Basic Research', effects: [rollOn('tech')] },
  { name: 'Infrastructure', effects: [gainOneOf(2, 'economy', 'environment')] },
  { name: 'Leadership', effects: [gainOneOf(2, ...TRAITS)] },
  { name: 'National Will', effects: [gainOneOf(2, 'social', 'environment')] },
  { name: 'Communication Technology', effects: [gain(1, 'economy'), drawCard] },
  { name: 'GI Bill', effects: [gain(1, 'defence'), drawCard] },
  { name: 'Peace Corps', effects: [gain(1, 'social'), extraPlay] },
  { name: 'Non-Governmental Orgs', effects: [gainOneOf(2, 'social', 'environment')] },
  { name: 'Subsidies', cost: pay(1, 'economy'), effects: [gain(3, 'social')] },
  { name: 'Culture of Greed', cost: pay(1, 'social'), effects: [gain(3, 'economy')] },
  { name: 'International Trade', effects: [gain(1, 'social'), gain(1, 'economy')] },
  { name: 'Print Money', effects: [gain(2, 'economy')] },
  { name: 'New Technology', effects: [gainOneOf(2, 'environment', 'defence')] },
  { name: 'Green Party', effects: [gain(2, 'environment')] },
  { name: 'Top Secret Projects', effects: [gain(2, 'defence')] },
  { name: 'New Social Media', effects: [gain(2, 'social')] },
  { name: 'Banking', effects: [gain(1, 'economy'), steal(1, 'economy')] },
  { name: 'Patriotism', effects: [gainOneOf(2, 'social', 'defence')] },
  { name: 'Spend Political Capital', effects: [losePrestigeD6(1), gainOneOf(3, ...TRAITS)] },
  { name: 'Political Compromise', effects: [gain(1, 'social'), drawCard] },
  { name: 'Financial Planning', effects: [gain(1, 'economy'), lookAhead] },
  { name: 'Intelligence Agencies', effects: [gain(1, 'social'), lookAhead] },
  { name: 'Oil Reserves', cost: pay(1, 'environment'), effects: [gain(3, 'economy')] },
  { name: 'Conservation Legislation', effects: [gain(2, 'environment')] },
  { name: 'Bipartisanship', effects: [gainOneOf(2, 'defence', 'economy')] },
  { name: 'Trade Agreement', effects: [gain(3, 'economy'), target(gain(2, 'economy'))] },
  { name: 'Protective Tariffs', cost: pay(1, 'economy'), effects: [gain(3, 'social')] },
  { name: 'Education Funding', effects: [gain(1, 'social'), drawCard] },
  { name: 'Modernization', effects: [gainOneOf(2, 'defence', 'environment')] },
  { name: 'Environmental Initiatives', effects: [gain(1, 'environment'), drawCard] },
  { name: 'War Footing', discards: true, effects: [gain(3, 'defence')] },
  { name: 'Social Security', discards: true, effects: [gain(3, 'social')] },
  { name: 'National Security', effects: [gain(2, 'defence')] },
  { name: 'Multinational Corporations', effects: [gain(1, 'economy'), drawCard] },
  { name: 'Privatization', effects: [gain(1, 'economy'), extraPlay] },
  {
    name: 'Big Government',
    cost: pay(1, 'economy'),
    effects: [gain(1, 'social'), gain(1, 'defence'), gain(1, 'environment')],
  },
  { name: 'Construction Boom', cost: pay(1, 'environment'), effects: [gain(3, 'economy')] },
  { name: 'Economic Globalization', effects: [gain(3, 'economy'), allOthers(gain(1, 'economy'))] },
  { name: 'Cultural Globalization', effects: [gain(3, 'social'), allOthers(gain(1, 'social'))] },
  { name: 'Military Coalition', effects: [gain(3, 'defence'), allOthers(gain(1, 'defence'))] },
  { name: 'Environmental Summit', effects: [gain(3, 'environment'), allOthers(gain(1, 'environment'))] },
  { name: 'United Nations', effects: [extraPlay, lookAhead] },
  { name: 'Nobel Peace Prize', effects: [gain(1, 'social'), gainPrestigeD6(1)] },
  { name: 'International Aid', cost: pay(1, 'economy'), effects: [gainPrestigeD6(3)] },
  { name: 'Host Olympics', cost: pay(1, 'economy'), effects: [gain(1, 'social'), gainPrestigeD6(2)] },
  { name: 'Military Analysts', effects: [gain(1, 'defence'), lookAhead] },
  { name: 'Think Tanks', effects: [gain(1, 'environment'), lookAhead] },
  { name: 'Underground Economy', discards: true, effects: [gain(3, 'economy')] },
  { name: 'Raise Taxes', cost: pay(1, 'social'), effects: [gain(3, 'economy')] },
  { name: 'Foreign Investments', effects: [gain(2, 'economy')] },
  {
    name: 'Arms Reduction Treaty',
    cost: pay(2, 'defence'),
    effects: [gainPrestigeD6(4), target(lose(2, 'defence'), gainPrestigeD6(4))],
  },
  { name: 'Isolationism', cost: pay(1, 'social'), effects: [gain(1, 'disengagement')] },
  { name: 'Consumer Goods', effects: [gain(1, 'economy'), gain(1, 'social')] },
  { name: 'Emerging Markets', effects: [gain(1, 'economy'), drawCard] },
]

export function developmentCard(card: DevelopmentId): Development {
  return at(DEVELOPMENTS, card)
}

/** The traits that a card lets its player pick from. Empty when it offers no choice. */
export function traitChoices({ effects }: Development): readonly Trait[] {
  for (const effect of effects) if (effect.type === 'chosenTrait') return effect.among
  return []
}

export function raises({ effects }: Development, trait: Trait): boolean {
  return effects.some((effect) => {
    if (effect.type === 'chosenTrait') return effect.among.includes(trait)
    if (effect.type === 'change') return effect.stat === trait && effect.by > 0
    return effect.type === 'steal' && effect.stat === trait
  })
}

export function needsTarget({ effects }: Development): boolean {
  return effects.some(({ type }) => type === 'target' || type === 'steal')
}
