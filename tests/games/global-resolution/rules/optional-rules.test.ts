import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { range } from '../../../../src-main/engine/lists.ts'
import { checkSetup } from '../../../../src-main/engine/setup.ts'
import { globalResolution } from '../../../../src-main/games/global-resolution/index.ts'
import { playThrough } from '../playthrough.ts'
import { scenario } from '../scenario.ts'

const sides = ['usa', 'russia', 'china', 'eu', 'japan', 'india']
const opening = (rules, nations = sides) =>
  globalResolution.rules({ sides: nations, rules }).setup(SeededChance.from('house'), null)
const entry = (rules, wanted) =>
  globalResolution
    .present({ sides, rules })
    .reference()
    .flatMap(({ entries }) => entries)
    .find(({ id }) => id === wanted)

describe.each([
  [[], 20],
  [['short-game'], 10],
  [['long-game'], 40],
])('with the rules %j', (rules, turns) => {
  it(`the game ends after turn ${turns}`, () => {
    const { events } = playThrough('length', ['normal', 'random'], undefined, rules)
    expect(events.findLast(({ type }) => type === 'turn').turn).toBe(turns)
  })

  it('the board and the reference give that length', () => {
    const setup = { sides, rules }
    const view = globalResolution.rules(setup).view(opening(rules), 0)
    expect(globalResolution.present(setup).progress(view).round).toBe(`Turn 1 of ${turns}`)
    expect(entry(rules, 'overview').paragraphs[0]).toContain(`after turn ${turns} wins`)
  })

  it('a bot cashes in its ECO in the last turn, and not in the first', () => {
    const { normal } = globalResolution.bots({ sides, rules })
    const move = (turn) => {
      const game = scenario({ turn, usa: { economy: 5 }, globals: ['Famine Relief'] })
      return normal(game.arrange((state) => (state.lastTurn = turns)).view('usa'), SeededChance.from('aid'))
    }
    expect([move(1), move(turns)]).toEqual([{ type: 'ignore' }, { type: 'aid', amount: 4 }])
  })

  it('the reference prints the head starts that a balanced start gives', () => {
    const [plain, balanced] = [opening(rules), opening([...rules, 'balanced-start'])]
    const given = balanced.players.map(({ prestige }, seat) => prestige - plain.players[seat].prestige)
    expect(entry(rules, 'balanced-start').tables[0].rows.map(([, extra]) => Number(extra))).toEqual(given)
  })
})

it.runIf(process.env.WORLDSTAGE_FULL)(
  'a balanced start gives each nation 13% to 20% of six-player games',
  { timeout: 600_000 },
  () => {
    const table = sides.map(() => 'normal')
    const winners = range(1200).flatMap(
      (seed) => playThrough(`balance ${seed}`, table, undefined, ['balanced-start']).winners,
    )
    for (const seat of sides.keys()) {
      const share = winners.filter((winner) => winner === seat).length / winners.length
      expect(share).toBeGreaterThanOrEqual(0.13)
      expect(share).toBeLessThanOrEqual(0.2)
    }
  },
)

it('adds a balanced start to the printed PP, and changes nothing else', () => {
  const [plain, balanced] = [opening([]), opening(['balanced-start'])]
  const expected = [30, 15 + 170, 15 + 132, 20 + 67, 20 + 128, 15 + 143]
  expect(balanced).toEqual({
    ...plain,
    players: plain.players.map((player, seat) => ({ ...player, prestige: expected[seat] })),
  })
})

it('gives the head start to the nation, wherever it sits', () => {
  const { players } = opening(['balanced-start'], ['eu', 'india'])
  expect(players.map(({ prestige }) => prestige)).toEqual([87, 158])
})

it('refuses a game that is both short and long', () => {
  expect(() => checkSetup(globalResolution.info, { sides, rules: ['short-game', 'long-game'] })).toThrow(
    'cannot be combined',
  )
})

it.each(['balanced-start', 'short-game', 'long-game'])(
  'marks %s as ours, and says when it is in force',
  (id) => {
    expect(globalResolution.info.rules.find((rule) => rule.id === id).kind).toBe('house rule')
    expect(entry([], id).paragraphs[0]).toContain('Worldstage house rule')
    expect(entry([id], id).paragraphs).toContain('This game is being played with it.')
    expect(entry([], id).paragraphs).not.toContain('This game is being played with it.')
  },
)
