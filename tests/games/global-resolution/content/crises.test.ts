import { describe, expect, it } from 'vitest'
import { cards } from '../../../../src-main/games/global-resolution/present/cards.ts'
import { scenario, scores } from '../scenario.ts'

const WARS = {
  'Liberation: Kuwait': 5,
  'Anarchy: Liberia': 1,
  'Genocide: Rwanda': 1,
  'WMD: Iraq': 5,
  'Insurgency: Iraq': 4,
  'Power Vacuum: Afghanistan': 4,
  Rebellion: 3,
  'Criminality: Panama': 2,
  'Piracy: Somalia': 2,
  'Ethnic Cleansing': 3,
  'Foreign Civil War': 2,
  'Regional Conflict': 3,
  'Hostile Neighbor': 3,
  'Territorial Dispute': 3,
  Occupation: 4,
  'Police Action': 3,
  Uprising: 2,
  'Sectarian Violence': 1,
  'Oil War': 5,
  'Holy War': 4,
}

const DECRIMINALISABLE = {
  'Organized Crime': false,
  'Human Trafficking': false,
  'Immigration Crisis': true,
  'War on Terror': true,
  'Drug Cartels': true,
  'Weapons Trafficking': false,
}

const NAMES = {
  W: Object.keys(WARS),
  D: [
    'Tsunami Recovery',
    'Hurricane Recovery',
    'Earthquake Recovery',
    'Oil Spill Recovery',
    'Volcano Recovery',
  ],
  V: [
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
  ],
  E: [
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
  ],
  T: [
    'Computer Internet Technology',
    'Biomedical Technology',
    'Space Exploration Technology',
    'Genetic Engineering Technology',
  ],
  P: [
    'End of Apartheid',
    'Prisoners of War',
    'South American Rebels',
    'Missile Testing: North Korea',
    'Nuclear Threat: Iran',
    'Oppressed Minority',
    'Human Rights Abuses',
    'Mid East Peace Process',
  ],
  H: ['Famine Relief', 'Refugee Crisis', 'Nation Building', 'Global AIDS Epidemic', 'Women’s Rights'],
  I: ['Hostage Crisis', 'Boomer Sinks', 'Shoot Down Airliner'],
  S: [
    'Leadership Crisis',
    'Assassination',
    'Government Torture',
    'Disputed Election',
    'Illegal Covert Activity',
  ],
  C: Object.keys(DECRIMINALISABLE),
  L: ['Illiteracy', 'Urban Decay', 'Chronic Poverty', 'Infant Mortality', 'Social Injustice'],
}

const LISTS = {
  V: ['invest', 'ignore'],
  E: ['stimulus', 'austerity', 'reform', 'ignore'],
  T: ['research', 'ignore'],
  P: ['pressure', 'ignore'],
  H: ['aid', 'ignore'],
  S: ['apologise', 'coverUp'],
  L: ['fund', 'ignore'],
}

const flipping = (name) => scenario({ flip: [name], usa: { hand: ['Leadership'] } })

describe('the list of cards', () => {
  it('has one of each of the 102 Crises, under its letter', () => {
    const printed = Object.entries(NAMES).flatMap(([type, names]) =>
      names.map((name) => (type === 'W' ? { name, type, value: WARS[name] } : { name, type })),
    )
    expect(printed).toHaveLength(102)
    expect(cards({ sides: [], rules: [] }).crises).toStrictEqual(printed)
  })

  it.each([
    ['Military Service', '−2 SOC, +4 DEF'],
    ['National Will', '+2 SOC or +2 ENV'],
    ['Spend Political Capital', '−1D6 PP, +3 to any trait'],
    ['War Footing', 'discard a card, +3 DEF'],
    ['Banking', '+1 ECO, steal 1 ECO from a rival'],
    ['Arms Reduction Treaty', '−2 DEF, +4D6 PP, one rival −2 DEF and +4D6 PP'],
    ['United Nations', 'play an extra card, see the next 5 crises'],
  ])('says what %s does', (name, text) => {
    expect(cards({ sides: [], rules: [] }).developments).toContainEqual({ name, text })
  })
})

describe('flipping', () => {
  it.each(Object.entries(WARS))('%s starts a war worth %i', (name, value) => {
    expect(flipping(name).choices).toEqual(['war', 'diplomacy', 'handOff', 'appease'])
    expect(flipping(name).choose('appease').lastChange()).toEqual({ prestige: -9, social: -value })
    const won = flipping(name).rolls(16).choose('diplomacy')
    expect(won.lastChange()).toEqual({ prestige: 6, social: value })
  })

  it.each(NAMES.D)('%s rolls 2D6 of magnitude, and asks nothing yet', (name) => {
    const game = flipping(name).rolls(2, 5)
    expect(game.open(name)).toMatchObject({ type: 'disaster', points: 7 })
    expect(game.actor).toBe('eu')
  })

  it.each(NAMES.I)('%s embarrasses the player', (name) => {
    expect(flipping(name).rolls(2, 5).lastChange()).toEqual(scores('DEF-1 SOC-1 PP-7'))
  })

  it.each(Object.entries(DECRIMINALISABLE))('%s is a crime that can be decriminalised: %s', (name, can) => {
    expect(flipping(name).choices).toEqual(['crackDown', 'suppress', ...(can ? ['decriminalise'] : [])])
    expect(flipping(name).refusal('decriminalise')).toBe(can ? null : `${name} cannot be decriminalised.`)
  })

  const listed = Object.entries(LISTS).flatMap(([type, list]) => NAMES[type].map((name) => [name, list]))
  it.each(listed)('%s offers %j', (name, list) => {
    expect(flipping(name).question).toContain(name)
    expect(flipping(name).choices).toEqual(list)
  })
})
