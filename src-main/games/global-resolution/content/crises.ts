import { at } from '../../../engine/lists.ts'

/** An index into `CRISES`. Saves hold these, so the order of the cards is fixed. */
export type CrisisId = number

export const CRISIS_TYPES = {
  war: { letter: 'W', name: 'War' },
  disaster: { letter: 'D', name: 'Major Disaster' },
  environment: { letter: 'V', name: 'Environmental Opportunity' },
  economic: { letter: 'E', name: 'Economic Crisis' },
  peace: { letter: 'P', name: 'Peace Talks' },
  aid: { letter: 'H', name: 'Humanitarian Aid' },
  scandal: { letter: 'S', name: 'National Scandal' },
  crime: { letter: 'C', name: 'International Crime' },
  technology: { letter: 'T', name: 'Technology Opportunity' },
  living: { letter: 'L', name: 'Standard of Living' },
  embarrassment: { letter: 'I', name: 'International Embarrassment' },
}
export type CrisisType = keyof typeof CRISIS_TYPES

export interface Crisis {
  name: string
  type: CrisisType
  /** A war's strategic value. */
  value?: number
  /** Whether a crime can be decriminalised. */
  decriminalisable?: boolean
  /** The optional rule that brings in a card which the printed deck does not have. */
  rule?: string
}

const war = (name: string, value: number): Crisis => ({ name, type: 'war', value })
const crime = (name: string, { decriminalisable }: { decriminalisable: boolean }): Crisis => ({
  name,
  type: 'crime',
  decriminalisable,
})
const cards = (type: CrisisType, names: string[]): Crisis[] => names.map((name) => ({ name, type }))

export const CRISES: readonly Crisis[] = [
  war('Liberation: Kuwait', 5),
  war('Anarchy: Liberia', 1),
  war('Genocide: Rwanda', 1),
  war('WMD: Iraq', 5),
  war('Insurgency: Iraq', 4),
  war('Power Vacuum: Afghanistan', 4),
  war('Rebellion', 3),
  war('Criminality: Panama', 2),
  war('Piracy: Somalia', 2),
  war('Ethnic Cleansing', 3),
  war('Foreign Civil War', 2),
  war('Regional Conflict', 3),
  war('Hostile Neighbor', 3),
  war('Territorial Dispute', 3),
  war('Occupation', 4),
  war('Police Action', 3),
  war('Uprising', 2),
  war('Sectarian Violence', 1),
  war('Oil War', 5),
  war('Holy War', 4),
  ...cards('disaster', [
    'Tsunami Recovery',
    'Hurricane Recovery',
    'Earthquake Recovery',
    'Oil Spill Recovery',
    'Volcano Recovery',
  ]),
  ...cards('environment', [
    'Desertification',
    'Biodiversity Loss',
    'Seed Project',
    'Habitat Loss',
    'Bans on Whaling',
    'Fishery Management',
    'Carbon Trading',
    'Improved Nuclear Power',
    'Ozone Layer Depletion',
    'Acid Rain',
    'Climate Talks',
    'Deforestation',
    'Pollinator Bee Die-offs',
    'Overpopulation',
    'Sustainable Agriculture',
    'Smart Energy Grid',
    'Alternate Energy Sources',
    'Coastal Erosion',
    'Endangered Species',
    'Water Pollution',
  ]),
  ...cards('economic', [
    'Food Price Crisis',
    'Trade Barriers',
    'Banking Crisis',
    'Global Depression',
    'Housing Crisis',
    'Tech Bubble',
    'Institutional Corruption',
    'Diversions of Aid',
    'Welfare Reform',
    'Deficit Spending',
    'Healthcare Reform',
    'Social Security',
    'Government Bankruptcy',
    'Double Digit Inflation',
    'Balance the Budget',
    'Energy Crisis',
    'OPEC Petroleum Crisis',
    'Stock Market Crash',
    'Trade Imbalance',
    'Record Unemployment',
    'Massive Ponzi Scheme',
  ]),
  ...cards('technology', [
    'Computer Internet Technology',
    'Biomedical Technology',
    'Space Exploration Technology',
    'Genetic Engineering Technology',
  ]),
  ...cards('peace', [
    'End of Apartheid',
    'Prisoners of War',
    'South American Rebels',
    'Missile Testing: North Korea',
    'Nuclear Threat: Iran',
    'Oppressed Minority',
    'Human Rights Abuses',
    'Mid East Peace Process',
  ]),
  ...cards('aid', [
    'Famine Relief',
    'Refugee Crisis',
    'Nation Building',
    'Global AIDS Epidemic',
    'Women’s Rights',
  ]),
  ...cards('embarrassment', ['Hostage Crisis', 'Boomer Sinks', 'Shoot Down Airliner']),
  ...cards('scandal', [
    'Leadership Crisis',
    'Assassination',
    'Government Torture',
    'Disputed Election',
    'Illegal Covert Activity',
  ]),
  crime('Organized Crime', { decriminalisable: false }),
  crime('Human Trafficking', { decriminalisable: false }),
  crime('Immigration Crisis', { decriminalisable: true }),
  crime('War on Terror', { decriminalisable: true }),
  crime('Drug Cartels', { decriminalisable: true }),
  crime('Weapons Trafficking', { decriminalisable: false }),
  ...cards('living', [
    'Illiteracy',
    'Urban Decay',
    'Chronic Poverty',
    'Infant Mortality',
    'Social Injustice',
  ]),
]

export function crisisCard(card: CrisisId): Crisis {
  return at(CRISES, card)
}

export function strategicValue(card: CrisisId): number {
  return crisisCard(card).value ?? 0
}
