import { at } from '../../../../engine/lists.ts'
import { NATION_IDS, NATIONS, type NationId } from '../../content/nations.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

/** By the game's length, the extra PP that even out six Normal bots. They grow more slowly than it does. */
const HEAD_STARTS: Record<NationId | 'turns', number>[] = [
  { turns: 10, usa: 0, russia: 95, china: 77, eu: 33, japan: 70, india: 78 },
  { turns: 20, usa: 0, russia: 170, china: 132, eu: 67, japan: 128, india: 143 },
  { turns: 40, usa: 0, russia: 282, china: 202, eu: 118, japan: 181, india: 253 },
]

export const balancedStart = optionalRule({
  id: 'balanced-start',
  name: 'Balanced start',
  kind: 'house rule',
  text: 'Weaker nations start with extra PP, so that each has about the same chance of winning.',
  amends: { headStart },
  entry: ({ turns }) => ({
    tables: [
      {
        caption: `For a game of ${turns} turns`,
        columns: ['Nation', 'Extra PP'],
        rows: NATION_IDS.map((nation) => [NATIONS[nation].name, String(headStart(nation, turns))]),
      },
    ],
  }),
})

/** For a length that was not fitted, it lies on the line through the two nearest that were. */
export function headStart(nation: NationId, turns: number): number {
  const next = HEAD_STARTS.findIndex((fitted) => fitted.turns >= turns)
  const place = next < 0 ? HEAD_STARTS.length - 1 : next
  const longer = at(HEAD_STARTS, place)
  const shorter = HEAD_STARTS[place - 1]
  const [fewer, least] = shorter ? [shorter.turns, shorter[nation]] : [0, 0]
  return Math.round(least + ((longer[nation] - least) * (turns - fewer)) / (longer.turns - fewer))
}
