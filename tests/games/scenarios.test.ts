import { describe, expect, test } from 'vitest'
import { playBatch, scenarioTournament } from '../../src-main/ai/arena.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { medalFor, standingMeasures } from '../../src-main/engine/goals.ts'
import { tableOf } from '../../src-main/engine/scenario.ts'
import { crisisCard } from '../../src-main/games/global-resolution/content/crises.ts'
import { developmentCard } from '../../src-main/games/global-resolution/content/developments.ts'
import { gameModule, games } from '../../src-main/games/index.ts'
import { campaignScenarios, readScenario, scenarioFrom } from '../../src-main/games/scenarios.ts'
import { sampleScenario } from '../support/sample-scenario.ts'

const resolution = gameModule('global-resolution')

function tries(scenario, bot, count) {
  const module = gameModule(scenario.game)
  const table = scenarioTournament(module.info, scenario, bot)
  return playBatch(module, { ...table, seed: 'tries', effort: 0, record: true, first: 0, count })
}

describe('the campaigns', () => {
  test.each(games.flatMap(({ scenarios }) => scenarios?.campaign.stops ?? []))(
    '$id is a sound file, and can be played to its end',
    ({ file }) => {
      expect(tries(scenarioFrom(file), 'random', 1)[0].result.scores).toHaveLength(file.seats.length)
    },
  )

  test('no two scenarios share an id, and each is opened by an earlier one', () => {
    const ids = campaignScenarios().map(({ id }) => id)
    expect(new Set(ids).size).toBe(ids.length)
    for (const { stops } of games.flatMap(({ scenarios }) => scenarios?.campaign ?? [])) {
      stops.forEach(({ after }, index) => {
        expect(stops.slice(0, index).map(({ id }) => id)).toEqual(expect.arrayContaining([...after]))
        expect(after.length > 0).toBe(index > 0)
      })
    }
  })

  test('Twenty Years has two scenarios for each nation, from 1990 to 2010', () => {
    const { stops } = resolution.scenarios.campaign
    const sides = stops.map(({ file }) => file.seats.find(({ bot }) => !bot).side)
    expect(sides.toSorted()).toEqual(resolution.info.sides.flatMap(({ id }) => [id, id]).toSorted())
    const years = stops.map(({ caption }) => Number(caption))
    expect(years).toEqual(years.toSorted())
    expect([years[0], years.at(-1)]).toEqual([1990, 2010])
  })
})

test('a medal needs its own goal and those before it', () => {
  const goal = (need) => ({ text: 'Goal', needs: [need] })
  const goals = {
    bronze: goal({ measure: 'score', atLeast: 10 }),
    silver: goal({ measure: 'score', over: 'c', atLeast: 1 }),
    gold: goal({ measure: 'margin', atLeast: -5 }),
  }
  const medal = (...scores) =>
    medalFor(standingMeasures(resolution.info.score), { seat: 1, sides: ['a', 'b', 'c'], goals }, { scores })
  expect([medal(0, 9, 0), medal(0, 10, 10), medal(16, 10, 9), medal(15, 10, 9)]).toEqual([
    null,
    'bronze',
    'silver',
    'gold',
  ])
})

test('a position is dealt as it is written, with the rest left to chance', () => {
  const position = {
    nations: {
      russia: {
        prestige: 3,
        hand: ['Banking'],
        crises: [{ card: 'Volcano Recovery', points: 7 }, { card: 'Oil War' }],
      },
    },
    globals: [{ card: "Women's Rights", markers: 4 }],
    crisisDeck: ['Acid Rain', null, 'Holy War'],
    developmentDeck: ['Green Party', 'Leadership'],
  }
  const { setup, start } = tableOf(resolution.info, scenarioFrom(sampleScenario({ position })))
  const deals = ['one', 'two'].map((seed) =>
    resolution.rules(setup).setup(SeededChance.from(seed), null, start),
  )
  const tops = deals.map(({ crisisDeck }) =>
    crisisDeck.pile
      .slice(-3)
      .reverse()
      .map((card) => crisisCard(card).name),
  )
  for (const [index, { players, hands, globals, lastTurn }] of deals.entries()) {
    expect(players).toMatchObject([
      {
        prestige: 3,
        disengagement: 1,
        crises: [
          { type: 'disaster', points: 7 },
          { type: 'war', next: 'any' },
        ],
      },
      { prestige: 15, crises: [] },
    ])
    expect(hands[0].slice(0, 3).map((card) => developmentCard(card).name)).toEqual([
      'Banking',
      'Green Party',
      'Leadership',
    ])
    expect([globals, lastTurn]).toMatchObject([[{ type: 'aid', markers: 4 }], 1])
    expect(tops[index]).toEqual(['Acid Rain', expect.any(String), 'Holy War'])
  }
  expect(tops[0][1]).not.toBe(tops[1][1])
})

test.each(['easy', 'normal', 'hard'])(
  '%s in the player’s seat grows the trait that the goal asks for',
  (bot) => {
    const grown = (measure) => {
      const goal = { text: 'Goal', needs: [{ measure, atLeast: 60 }] }
      const scenario = scenarioFrom(sampleScenario({ goals: { bronze: goal, silver: goal, gold: goal } }))
      return tries(scenario, bot, 1)[0].actions.find(({ type }) => type === 'grow').trait
    }
    expect([grown('defence'), grown('environment')]).toEqual(['defence', 'environment'])
  },
)

describe('a faulty file', () => {
  const { goals } = sampleScenario()
  const need = (faulty) => ({ goals: { ...goals, silver: { text: 'Goal', needs: [faulty] } } })
  const russia = (faulty) => ({ position: { nations: { russia: faulty } } })
  const rival = (faulty) => ({ seats: [{ side: 'russia' }, { side: 'china', bot: 'easy', ...faulty }] })

  test.each([
    [{ game: 'chess' }, 'game: There is no game "chess".'],
    [{ briefing: undefined }, 'briefing: This field is missing.'],
    [{ id: 'the-gulf-war' }, 'id: There is no such field.'],
    [{ rules: ['free-parking'] }, 'rules: Global Resolution has no rule "free-parking".'],
    [{ length: { rounds: 0 } }, 'length.rounds: '],
    [{ length: { target: 500 } }, 'length: Global Resolution has no target score.'],
    [{ seats: [{ side: 'russia' }] }, 'seats: Global Resolution takes 2 to 6 players, not 1.'],
    [rival({ bot: undefined }), 'seats: Leave out "bot" in exactly one seat'],
    [rival({ side: 'peru' }), 'seats[1].side: "peru" is not known here. Choose usa,'],
    [rival({ side: 'russia' }), 'seats[1].side: "russia" has a seat already.'],
    [rival({ bot: 'clever' }), 'seats[1].bot: '],
    [rival({ style: 'raider' }), 'seats[1].style: Global Resolution has no style "raider".'],
    [{ position: 0 }, 'position: '],
    [{ position: { nations: { usa: {} } } }, 'position.nations.usa: There is no such field.'],
    [russia({ economy: -1 }), 'position.nations.russia.economy: '],
    [
      russia({ hand: ['Bankin'] }),
      'position.nations.russia.hand[0]: No Development card in play is named "Bankin".',
    ],
    [russia({ crises: [{ card: 'Oil Wars' }] }), 'position.nations.russia.crises[0].card: No Crisis card'],
    [russia({ crises: [{ card: 'Tech Bubble' }] }), 'crises[0].timer: Tech Bubble needs this field.'],
    [russia({ crises: [{ card: 'Oil War', points: 2 }] }), 'crises[0].points: Oil War takes no such field.'],
    [russia({ crises: [{ card: 'Acid Rain' }] }), 'crises[0].card: Acid Rain cannot lie in this row.'],
    [
      { position: { crisisDeck: ['Oil War', null, 'Oil War'] } },
      'position.crisisDeck[2]: There is only one Oil War',
    ],
    [{ position: { developmentDeck: Array(200).fill(null) } }, 'The deck has only'],
    [{ goals: { ...goals, gold: undefined } }, 'goals.gold: This field is missing.'],
    [
      need({ measure: 'constructor', atLeast: 1 }),
      'goals.silver.needs[0].measure: "constructor" is not known here.',
    ],
    [need({ measure: 'score' }), 'goals.silver.needs[0]: Give either atLeast or atMost.'],
    [need({ measure: 'score', atleast: 1 }), 'goals.silver.needs[0].atleast: There is no such field.'],
    [
      need({ measure: 'score', over: 'russia', atLeast: 1 }),
      'needs[0].over: "russia" is not known here. Choose china.',
    ],
    [need({ measure: 'crises-ended', atLeast: 1 }), 'needs[0].of: This field is missing.'],
    [need({ measure: 'crises-held', of: ['Wars'], atMost: 0 }), 'needs[0].of[0]: "Wars" is not known here.'],
    [{ puzzle: { seed: 'x', solution: [{ type: 'fly' }] } }, 'puzzle.solution[0].type: '],
  ])('%#: its field is named', (changes, message) => {
    expect(() => readScenario(JSON.stringify(sampleScenario(changes)))).toThrow(message)
  })

  test.each([
    ['', 'The file is empty.'],
    ['{ "game": NaN }', 'The file is not valid JSON: see "{ "game": NaN }".'],
    ['[]', 'A scenario is one JSON object'],
    ['{\n  "game": "x",\n}', 'The file is not valid JSON: see line 3 column 1.'],
  ])('%j is no scenario', (text, message) => {
    expect(() => readScenario(text)).toThrow(message)
  })
})
