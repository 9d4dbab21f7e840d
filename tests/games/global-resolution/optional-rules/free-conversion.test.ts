import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { bots } from '../../../../src-main/games/global-resolution/bot/index.ts'
import { lowestScore } from '../../../../src-main/games/global-resolution/content/stats.ts'
import { playOut } from '../playthrough.ts'
import { onScreen } from '../present/positions.ts'

const rules = ['free-conversion']
const toEnvironment = { from: 'defence', to: 'environment' }

function grown(usa, turn = 1) {
  const screen = onScreen({ rules, phase: 'growth', turn, usa })
  screen.game.choose('grow', { trait: 'social' })
  return screen
}

it('allows any number of conversions, each of two points for one', () => {
  const { game } = grown({})
  for (let times = 0; times < 5; times++) game.choose('convert', toEnvironment)
  expect(game.player()).toMatchObject({ defence: 0, environment: 15 })
  expect(game.refusal('convert', toEnvironment)).toBe('That costs 2 DEF, and you have 0.')
  expect(game.choose('pass').question).toBe('russia: grow')
})

it('stops asking once nothing can be converted', () => {
  const { game } = grown({ economy: 1, defence: 2, social: 0, environment: 0 })
  expect(game.choose('convert', toEnvironment).question).toBe('russia: grow')
})

it('says so in the prompt, and drafts the next conversion until the traits are level', () => {
  const { game, prompt } = grown({ defence: 16, environment: 8 })
  expect(prompt().subtitle).toBe('2 points of one trait buy 1 of another, as often as you like')
  expect(prompt().initial).toBe('convert')
  game.choose('convert', toEnvironment).choose('convert', toEnvironment)
  expect(prompt().initial).toBe('pass')
})

describe.each(['easy', 'normal', 'hard'])('%s', (level) => {
  it('converts again and again from a trait that it cannot use, and then stops', () => {
    const { game } = grown({ defence: 60, environment: 2 }, 18)
    expect(playOut(game, level, 'convert').length).toBeGreaterThan(5)
    expect(lowestScore(game.player())).toBeGreaterThanOrEqual(9)
  })

  it('leaves level traits alone', () => {
    expect(playOut(grown({ economy: 12 }).game, level, 'convert')).toEqual([{ type: 'pass' }])
  })
})

it('Hard lifts two traits that share last place in the last turn, and its hint says how', () => {
  const { game } = grown({ economy: 5, environment: 5, defence: 15, social: 6 }, 20)
  const { hard } = bots(game.setup)
  const move = hard.choose(game.view('usa'), SeededChance.from('hint'))
  expect(hard.reason(game.view('usa'), move)).toBe(
    'With this followed by 3 conversions, your lowest trait should pay 7 PP this turn, not 5.',
  )
  playOut(game, 'hard', 'convert')
  expect(lowestScore(game.player())).toBe(7)
})
