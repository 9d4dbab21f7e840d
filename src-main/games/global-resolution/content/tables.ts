import { gain, gainPrestigeD6, lose, losePrestigeD6, rollOn, spoils } from './effects.ts'
import { QUIRK_TABLES } from './quirks.ts'
import { table, type Row, type Table } from './rows.ts'
import type { Trait } from './stats.ts'
import type { TableId } from './table-id.ts'

const d20 = (name: string, rows: Row[], trait?: Trait): Table => table(name, 20, rows, trait)

const diplomacy: Row[] = [
  { upTo: 5, name: 'Failure', effects: [lose(1, 'social'), losePrestigeD6(1)], next: 'war' },
  { upTo: 15, name: 'Situation worsens', effects: [lose(1, 'social'), losePrestigeD6(1)], next: 'any' },
  { upTo: 20, name: 'Success', effects: [spoils, gainPrestigeD6(2)], ends: true },
]

const war: Row[] = [
  {
    upTo: 5,
    name: 'Military disaster',
    effects: [lose(2, 'social'), lose(2, 'defence')],
    next: 'warOrAppease',
  },
  { upTo: 15, name: 'Situation worsens', effects: [lose(1, 'social'), lose(1, 'defence')], next: 'any' },
  {
    upTo: 20,
    name: 'Military success',
    effects: [gainPrestigeD6(2)],
    next: 'diplomacy',
    bonus: 5,
    victory: true,
  },
]

/** All 21 tables. */
export const TABLES: Record<TableId, Table> = {
  ...QUIRK_TABLES,
  diplomacy: d20('Diplomacy', diplomacy, 'social'),
  war: d20('War', war, 'defence'),
  environment: d20('Environmental Benefits', [
    { upTo: 2, effects: [gain(3, 'environment')] },
    { upTo: 4, effects: [gain(3, 'social')] },
    { upTo: 6, effects: [gain(1, 'social')] },
    { upTo: 8, effects: [gain(2, 'social')] },
    { upTo: 10, effects: [gain(1, 'environment')] },
    { upTo: 12, effects: [gain(2, 'environment')] },
    { upTo: 14, effects: [gainPrestigeD6(1)] },
    { upTo: 16, effects: [gainPrestigeD6(2)] },
    { upTo: 18, effects: [gain(1, 'economy'), gain(1, 'environment')] },
    { upTo: 20, effects: [gain(2, 'economy')] },
  ]),
  stimulus: d20('Stimulus', [
    { upTo: 10, name: 'Failure', effects: [lose(2, 'social')], bonus: 3 },
    { upTo: 20, name: 'Success', effects: [gainPrestigeD6(1)], ends: true },
  ]),
  austerity: d20('Austerity', [
    { upTo: 7, name: 'Failure', effects: [losePrestigeD6(1)] },
    { upTo: 20, name: 'Success', effects: [], shortens: true },
  ]),
  financial: d20('Financial', [
    { upTo: 10, name: 'Failure', effects: [lose(2, 'economy')] },
    { upTo: 20, name: 'Success', effects: [gainPrestigeD6(1)], shortens: true, reforms: true },
  ]),
  economic: d20('Economic Crisis', [
    { upTo: 10, effects: [lose(1, 'economy')] },
    { upTo: 15, effects: [lose(1, 'social')] },
    { upTo: 20, effects: [losePrestigeD6(1)] },
  ]),
  fund: d20('Fund', [
    { upTo: 10, name: 'Less progress', effects: [rollOn('ignore')], bonus: 2 },
    { upTo: 18, name: 'More progress', effects: [gainPrestigeD6(1)], bonus: 1 },
    { upTo: 20, name: 'End crisis', effects: [gain(5, 'social'), gainPrestigeD6(4)], ends: true },
  ]),
  ignore: d20('Ignore', [
    { upTo: 10, effects: [lose(1, 'social')] },
    { upTo: 15, effects: [lose(1, 'economy')] },
    { upTo: 20, effects: [losePrestigeD6(1)] },
  ]),
  host: d20('Host', [
    { upTo: 10, name: 'Sanctions', effects: [lose(1, 'economy')], bonus: 3 },
    { upTo: 15, name: 'Behind the scenes', effects: [gain(2, 'prestige')], bonus: 2 },
    { upTo: 18, name: 'Host talks', effects: [gain(3, 'prestige')], bonus: 1 },
    { upTo: 20, name: 'Signed accord', effects: [gain(4, 'social'), gainPrestigeD6(4)], ends: true },
  ]),
  coverUp: d20('Cover Up', [
    { upTo: 10, name: 'Failure', effects: [lose(3, 'social'), losePrestigeD6(1)] },
    { upTo: 20, name: 'Mass confusion', effects: [lose(1, 'social')] },
  ]),
  trial: d20('Trial', [
    { upTo: 5, name: 'Obvious injustice', effects: [lose(4, 'social'), losePrestigeD6(2)] },
    { upTo: 20, name: 'Justice', effects: [lose(2, 'social'), gainPrestigeD6(1)] },
  ]),
  suppression: d20('Suppression', [
    { upTo: 2, effects: [losePrestigeD6(2)] },
    { upTo: 5, effects: [losePrestigeD6(1)] },
    { upTo: 8, effects: [lose(1, 'social')] },
    { upTo: 11, effects: [lose(2, 'social')] },
    { upTo: 14, effects: [lose(1, 'economy')] },
    { upTo: 17, effects: [lose(2, 'economy')] },
    { upTo: 20, effects: [lose(1, 'defence')] },
  ]),
  crackdown: d20('Crackdown', [
    { upTo: 15, name: 'Minor busts', effects: [gain(1, 'social')], bonus: 3 },
    { upTo: 20, name: 'Major busts', effects: [gain(2, 'social'), gainPrestigeD6(3)], ends: true },
  ]),
  tech: d20('Tech', [
    { upTo: 2, effects: [gain(1, 'defence')] },
    { upTo: 4, effects: [gain(2, 'defence')] },
    { upTo: 6, effects: [gain(1, 'economy')] },
    { upTo: 8, effects: [gain(2, 'economy')] },
    { upTo: 10, effects: [gain(3, 'economy')] },
    { upTo: 12, effects: [gainPrestigeD6(1)] },
    { upTo: 14, effects: [gain(1, 'social')] },
    { upTo: 16, effects: [gain(2, 'social')] },
    { upTo: 18, effects: [gain(1, 'environment')] },
    { upTo: 20, effects: [gain(2, 'environment')] },
  ]),
}
