import { describe, expect, it } from 'vitest'
import { playBatch, scenarioTournament } from '../../../src-main/ai/arena.ts'
import { SeededChance } from '../../../src-main/engine/chance.ts'
import { tableOf } from '../../../src-main/engine/scenario.ts'
import { medalWon } from '../../../src-main/engine/scenario-scene.ts'
import { cashIn } from '../../../src-main/games/globalization/content/assets.ts'
import { globalization } from '../../../src-main/games/globalization/index.ts'
import { campaignScenario, campaignScenarios, scenarioFrom } from '../../../src-main/games/scenarios.ts'
import { card, company, named, namesIn, region, scenario as table } from './scenario.ts'

const goal = { text: 'Goal', needs: [{ measure: 'score', atLeast: 1 }] }
const file = (more) => ({
  game: 'globalization',
  name: 'Sample',
  briefing: 'A sample.',
  seats: [{ side: 'purple' }, { side: 'green', bot: 'easy' }],
  goals: { bronze: goal, silver: goal, gold: goal },
  ...more,
})
const players = (purple) => ({ players: { purple, green: { companies: ['Babyloans'] } } })

function dealt(scenario, seed = 'deal') {
  const { setup, start } = tableOf(globalization.info, scenario)
  const [game, chance] = [globalization.rules(setup), SeededChance.from(seed)]
  return { setup, game, chance, state: game.setup(chance, null, start) }
}

describe('a position', () => {
  it('is dealt as it is written', () => {
    const green = {
      companies: ['loco motors'],
      public: ['Ra Energy'],
      factories: ['Loco Motors'],
      offices: ['China'],
      debt: 20,
    }
    const position = {
      first: 'green',
      players: { green, purple: { offices: ['India'], cash: 27, cards: ['2 x Patent'] } },
      disasters: ['Europe'],
      assetDeck: { top: ['$50M', 'Broker', '2 x Lawyer', 'Synergy'], only: true },
      companyDeck: { top: ['Babyloans', 'Agrivation'], faceUp: true },
    }
    const { state } = dealt(scenarioFrom(file({ position })))
    const [purple, rival] = state.players

    expect(rival).toMatchObject({
      market: 2,
      debt: 20,
      offices: ['China', 'North America', 'Middle East'].map(region),
    })
    // Three cards for the company, and one for its factory.
    expect(namesIn(rival.hand)).toEqual(['$50M', 'Lawyer', 'Lawyer', 'Broker'])
    expect([cashIn(purple.hand), ...namesIn(purple.hand).slice(-2)]).toEqual([27, 'Patent', 'Patent'])
    expect(state).toMatchObject({
      first: 1,
      assetDeck: [card('Synergy')],
      unseenCompanies: [],
      disasters: [region('Europe')],
    })
    expect(state.publicCompanies).toEqual([{ company: company('Ra Energy'), by: 1 }])
    expect(named(state.seenCompanies.slice(0, 2))).toEqual(['Babyloans', 'Agrivation'])
  })

  it('with no players deals them as usual, and keeps its stacked cards out of that deal', () => {
    const { state } = dealt(scenarioFrom(file({ position: { companyDeck: { top: ['Babyloans'] } } })))
    expect(state.players.map(({ companies }) => companies.length)).toEqual([1, 1])
    expect(state.unseenCompanies[0]).toBe(company('Babyloans'))
  })

  it.each([
    [{ first: 'yellow' }, 'position.first: There is no side "yellow".'],
    [{ players: { purple: { offices: ['India'] } } }, 'position.players.green: This field is missing.'],
    [
      players({ companies: ['Loco Motor'] }),
      'purple.companies[0]: There is no company "Loco Motor". Did you mean "Loco Motors"?',
    ],
    [players({ public: ['Babyloans'] }), 'green.companies[0]: Babyloans is in two places.'],
    [players({}), 'purple.offices: A player needs a company or an office.'],
    [
      players({ offices: ['India'], factories: ['Babyloans'] }),
      'purple.factories[0]: Babyloans is not this player’s.',
    ],
    [
      players({ offices: ['India'], cards: ['Broker', '3 x Patent'] }),
      'purple.cards[1]: The game has too few Patent cards.',
    ],
    [
      players({ offices: ['India'], cash: 400 }),
      'purple.cash: The Capital cards that are left cannot make up $400M.',
    ],
    [players({ offices: ['India'], debt: -1 }), 'position.players.purple.debt: '],
    [{ disasters: ['India', 'india'] }, 'position.disasters[1]: India is listed twice.'],
    [
      { disasters: ['India'], assetDeck: { top: ['6 x Disaster'] } },
      'assetDeck.top[0]: The game has too few Disaster cards.',
    ],
    [{ companyDeck: { top: named([...Array(35).keys()]) } }, 'companyDeck.top: It leaves too few companies'],
  ])('names the field at fault in %j', (position, reason) => {
    expect(() => scenarioFrom(file({ position }))).toThrow(reason)
  })
})

it('refuses a position in which everyone defaults before a move', () => {
  const position = { ...players({ companies: ['Agrivation'] }), assetDeck: { top: ['12 x $1M'] } }
  expect(() => scenarioFrom(file({ position, length: { rounds: 1 } }))).toThrow(
    'position: The game is over before',
  )
})

describe('the measures', () => {
  const read = (game, measure, of = []) =>
    globalization.scenarios.measures(game.setup)[measure].read({ view: game.view(0) }, 0, of)

  it('count public companies, and each combination of a kind', () => {
    const companies = ['Calgary Burners', 'Ra Energy', 'Ghana Be Bright', 'Loco Motors']
    const game = table({ players: [{ companies }], publicBy: { Energisimo: 1 } })
    expect(
      [['Energy'], ['Western'], ['Africa', 'Manufacturing']].map((of) => read(game, 'companies', of)),
    ).toEqual([4, 3, 2])
    // A Strategic Monopoly, and a Scalar Portfolio of $30M to $50M.
    expect([
      read(game, 'combinations'),
      read(game, 'combinations', ['Monopoly']),
      read(game, 'offices'),
    ]).toEqual([2, 1, 3])
  })

  it('count a default as debt', () => {
    expect(read(table({ players: [{ companies: ['Loco Motors'], debt: 7, defaulted: true }] }), 'debt')).toBe(
      22,
    )
  })

  it.each([0, 1])('keep the round of a knock to the end, when seat %i goes first', (first) => {
    const game = table({
      players: [{ offices: ['India'] }, { offices: ['China'] }],
      round: 3,
      first,
      knocker: 0,
    })
    expect(read(game.endTurn().endTurn(), 'knock-round')).toBe(3)
  })
})

it.each(['easy', 'normal', 'hard'])(
  '%s in the player’s seat puts up the company that the goal asks for',
  (bot) => {
    const position = {
      ...players({ offices: ['Africa'], cash: 30 }),
      companyDeck: { top: ['Kenya Build It', 'Ghana Be Bright', 'Tech Sapporo'] },
    }
    const chosen = (industry) => {
      const wanted = { text: 'Goal', needs: [{ measure: 'companies', of: [industry], atLeast: 1 }] }
      const scenario = scenarioFrom(
        file({ position, length: { rounds: 1 }, goals: { bronze: wanted, silver: goal, gold: goal } }),
      )
      const batch = {
        ...scenarioTournament(globalization.info, scenario, bot),
        seed: 'aim',
        effort: 0,
        record: true,
        first: 0,
        count: 1,
      }
      return playBatch(globalization, batch)[0].actions.find(({ type }) => type === 'chooseCompany').company
    }
    expect(named(['Energy', 'Manufacturing'].map(chosen))).toEqual(['Ghana Be Bright', 'Kenya Build It'])
  },
)

describe('the puzzles', () => {
  const puzzles = campaignScenarios().filter(({ game, puzzle }) => game === 'globalization' && puzzle)
  const paid = (type, more) => ({ type, borrow: null, spend: [], ...more })
  const float = (name) => ({ type: 'goPublic', company: company(name) })
  const office = (name) => paid('buildOffice', { region: region(name) })
  const buyWith = (name) => [{ type: 'privateAuction', card: card(name) }, paid('buy')]
  const putUp = (name) => [{ type: 'endTransactions' }, { type: 'chooseCompany', company: company(name) }]

  /** Once the line runs out, the player moves as the rival would. */
  function played(scenario, line, seed) {
    const { setup, game, chance, state } = dealt(scenario, seed)
    const rival = globalization.scenarios.puzzleRival(setup)
    const [moves, events] = [[...line], []]
    for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
      const action = (seat === 0 && moves.shift()) || rival.answer(game.view(state, seat))
      expect(game.refusal(state, action)).toBeNull()
      game.apply(state, action, chance, events)
    }
    return {
      medal: medalWon(globalization, scenario, state),
      scores: game.result(state).scores,
      moves,
      events,
    }
  }

  it('are three', () => expect(puzzles).toHaveLength(3))

  it.each(puzzles)('$id is solved for gold, by what the table and the briefing show', (scenario) => {
    const { seed, solution } = scenario.puzzle
    const { medal, scores, moves, events } = played(scenario, solution, seed)
    expect([medal, moves]).toEqual(['gold', []])

    const { state } = dealt(scenario, seed)
    expect(state.unseenCompanies).toEqual([])
    expect(new Set(state.assetDeck)).toEqual(new Set([card('$5M')]))
    expect(new Set(namesIn(state.players[1].hand))).toEqual(new Set(['$10M']))
    expect(scenario.briefing).toContain(`Yellow holds $${cashIn(state.players[1].hand)}M`)
    expect(events.map(({ type }) => type)).not.toContain('reshuffled')
    expect(played(scenario, solution, 'other dice').scores).toEqual(scores)
  })

  it.each([
    [
      'common-property',
      'floating the dearest company to buy more',
      [float('Hammond Swiss Bank'), ...buyWith('Lawyer'), office('Africa'), ...buyWith('Lawyer')],
    ],
    [
      'first-to-the-door',
      'taking a company out of Yellow’s monopoly',
      [{ type: 'payExpenses', borrow: null }, paid('broker', { company: company('Wei So Dim Power') })],
    ],
    [
      'the-winners-curse',
      'buying all that it can, behind a Disaster',
      [
        float('Ra Energy'),
        office('Europe'),
        ...buyWith('Lawyer'),
        { type: 'placeDisaster', region: region('Russia') },
        ...putUp('Energisimo'),
      ],
    ],
  ])('%s is not solved by %s', (id, _, line) => {
    const scenario = campaignScenario(id)
    expect(played(scenario, line, scenario.puzzle.seed).medal).toBeNull()
  })
})
