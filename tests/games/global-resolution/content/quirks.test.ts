import { describe, expect, it } from 'vitest'
import { TABLES } from '../../../../src-main/games/global-resolution/content/tables.ts'
import { netChange, scenario, scores } from '../scenario.ts'

// For each face of the D10, the quirk's name and what it does.
const QUIRKS = {
  usa: [
    'Melting Pot|SOC+1',
    'Government Spending|ECO-1',
    'Last Superpower|DEF+1',
    'Bipartisan Politics|discard',
    'American Dream|ENV-1 SOC+1',
    'American Ingenuity|ECO+1',
    'Special Interests|ECO-1',
    'Largest Economy|ECO+2 ENV-1',
    'Scandals|SOC-1',
    'Engagement|flip',
  ],
  russia: [
    'USSR Breakup|DEF-1',
    'Chernobyl Recovery|ENV-1',
    'Rampant Corruption|SOC-1',
    'Newfound Freedoms|SOC+1',
    'Largest Country|ECO+1',
    'Largest Natural Resources|ECO+1',
    'Chechen Rebels|DEF-1',
    'Russian Mafia|ECO-1',
    'Political & Social Chaos|SOC-1',
    'Oil Reserves|ECO+1',
  ],
  china: [
    'Modernization|ECO+1',
    'One Party Rule|SOC-1',
    'Rapid Urbanization|ENV-1',
    'Manufacturing|ECO+1',
    'Export Leader|ECO+1',
    'Overpopulation|ENV-1',
    'Desertification|ENV-1',
    'Planned Economy|play',
    'Taiwan & Tibet|SOC-1',
    'Information Control|SOC-1',
  ],
  eu: [
    'Unification Difficulties|ECO-1',
    'Cultural Diversity|SOC+1',
    'Suppress Nationalism|DEF-1',
    'Banking Industry|ECO+1',
    'Welfare States|ECO-2 SOC+1',
    'Socialism|ENV+1 SOC+1 ECO-1',
    'Poor Member States|ECO-1',
    'Balkan Conflicts|DEF-1',
    'Common Market|ECO+1',
    'Political Divisiveness|SOC-1',
  ],
  japan: [
    'Homogeneous Population|SOC+1',
    'Small Population|ECO-1',
    'Samurai Work Ethic|ECO+1',
    'Technology & Electronics|ECO+1',
    'Self-Imposed Defense Cap|DEF-1',
    'Investments|ECO+1',
    'Small Territory|ENV-1',
    'Economic Stagnation|discard',
    'Highly Educated|SOC+1',
    'Competition: Asian Tigers|ECO-1',
  ],
  india: [
    'Outsourcing|ECO+1',
    'Endemic Poverty|SOC-1',
    'Largest Democracy|SOC+1',
    'Fast Growth|draw',
    'Disease|ECO-1',
    'Widespread Corruption|ECO-1',
    'Entrepreneurship|ECO+1',
    'Malnutrition|SOC-1',
    'Flooding|ENV-1',
    'Conflict with Pakistan|DEF-1',
  ],
}

describe.each(Object.entries(QUIRKS))('the quirk table of %s', (nation, quirks) => {
  it.each(quirks.map((quirk, index) => [index + 1, ...quirk.split('|')]))(
    'reads %i as %s',
    (face, name, effect) => {
      const game = scenario({ phase: 'quirk', first: nation, [nation]: { hand: ['Leadership'] } }).quirks(
        face,
      )
      const [roll] = game.logged('roll')
      expect(TABLES[roll.table].rows[roll.row].name).toBe(name)
      expect(netChange([roll], game.seat(nation))).toEqual(scores(effect))
      expect(game.player(nation).plays).toBe(effect === 'play' ? 4 : 3)
      expect(game.player(nation).flips).toBe(effect === 'flip' ? 2 : 1)
      // The Opportunity phase has since added five.
      expect(game.hand(nation)).toHaveLength({ discard: 5, draw: 7 }[effect] ?? 6)
    },
  )
})
