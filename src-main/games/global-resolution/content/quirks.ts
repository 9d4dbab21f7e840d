import { drawCard, extraCrisis, extraPlay, gain, lose, type Effect } from './effects.ts'
import type { NationId } from './nations.ts'
import { table, type Row, type Table } from './rows.ts'

type Quirk = Omit<Row, 'upTo'>

const quirk = (name: string, ...effects: Effect[]): Quirk => ({ name, effects })
const discardQuirk = (name: string): Quirk => ({ name, effects: [], discards: true })

/** One quirk for each face of a D10. */
function quirkTable(name: string, quirks: Quirk[]): Table {
  const rows = quirks.map((row, index) => ({ upTo: index + 1, ...row }))
  return table(name, 10, rows)
}

export const QUIRK_TABLES: Record<NationId, Table> = {
  usa: quirkTable('USA Quirk', [
    quirk('Melting Pot', gain(1, 'social')),
    quirk('Government Spending', lose(1, 'economy')),
    quirk('Last Superpower', gain(1, 'defence')),
    discardQuirk('Bipartisan Politics'),
    quirk('American Dream', lose(1, 'environment'), gain(1, 'social')),
    quirk('American Ingenuity', gain(1, 'economy')),
    quirk('Special Interests', lose(1, 'economy')),
    quirk('Largest Economy', gain(2, 'economy'), lose(1, 'environment')),
    quirk('Scandals', lose(1, 'social')),
    quirk('Engagement', extraCrisis),
  ]),
  russia: quirkTable('Russia Quirk', [
    quirk('USSR Breakup', lose(1, 'defence')),
    quirk('Chernobyl Recovery', lose(1, 'environment')),
    quirk('Rampant Corruption', lose(1, 'social')),
    quirk('Newfound Freedoms', gain(1, 'social')),
    quirk('Largest Country', gain(1, 'economy')),
    quirk('Largest Natural Resources', gain(1, 'economy')),
    quirk('Chechen Rebels', lose(1, 'defence')),
    quirk('Russian Mafia', lose(1, 'economy')),
    quirk('Political & Social Chaos', lose(1, 'social')),
    quirk('Oil Reserves', gain(1, 'economy')),
  ]),
  china: quirkTable('China Quirk', [
    quirk('Modernization', gain(1, 'economy')),
    quirk('One Party Rule', lose(1, 'social')),
    quirk('Rapid Urbanization', lose(1, 'environment')),
    quirk('Manufacturing', gain(1, 'economy')),
    quirk('Export Leader', gain(1, 'economy')),
    quirk('Overpopulation', lose(1, 'environment')),
    quirk('Desertification', lose(1, 'environment')),
    quirk('Planned Economy', extraPlay),
    quirk('Taiwan & Tibet', lose(1, 'social')),
    quirk('Information Control', lose(1, 'social')),
  ]),
  eu: quirkTable('EU Quirk', [
    quirk('Unification Difficulties', lose(1, 'economy')),
    quirk('Cultural Diversity', gain(1, 'social')),
    quirk('Suppress Nationalism', lose(1, 'defence')),
    quirk('Banking Industry', gain(1, 'economy')),
    quirk('Welfare States', lose(2, 'economy'), gain(1, 'social')),
    quirk('Socialism', gain(1, 'environment'), gain(1, 'social'), lose(1, 'economy')),
    quirk('Poor Member States', lose(1, 'economy')),
    quirk('Balkan Conflicts', lose(1, 'defence')),
    quirk('Common Market', gain(1, 'economy')),
    quirk('Political Divisiveness', lose(1, 'social')),
  ]),
  japan: quirkTable('Japan Quirk', [
    quirk('Homogeneous Population', gain(1, 'social')),
    quirk('Small Population', lose(1, 'economy')),
    quirk('Samurai Work Ethic', gain(1, 'economy')),
    quirk('Technology & Electronics', gain(1, 'economy')),
    quirk('Self-Imposed Defense Cap', lose(1, 'defence')),
    quirk('Investments', gain(1, 'economy')),
    quirk('Small Territory', lose(1, 'environment')),
    discardQuirk('Economic Stagnation'),
    quirk('Highly Educated', gain(1, 'social')),
    quirk('Competition: Asian Tigers', lose(1, 'economy')),
  ]),
  india: quirkTable('India Quirk', [
    quirk('Outsourcing', gain(1, 'economy')),
    quirk('Endemic Poverty', lose(1, 'social')),
    quirk('Largest Democracy', gain(1, 'social')),
    quirk('Fast Growth', drawCard),
    quirk('Disease', lose(1, 'economy')),
    quirk('Widespread Corruption', lose(1, 'economy')),
    quirk('Entrepreneurship', gain(1, 'economy')),
    quirk('Malnutrition', lose(1, 'social')),
    quirk('Flooding', lose(1, 'environment')),
    quirk('Conflict with Pakistan', lose(1, 'defence')),
  ]),
}
