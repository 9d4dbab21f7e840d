import { expect, it } from 'vitest'
import { present } from '../../../../../src-main/games/globalization/present/index.ts'
import { rules } from '../../../../../src-main/games/globalization/rules/index.ts'
import { CHINA, scenario, setupFor, times } from '../../scenario.ts'

const setup = setupFor(4)
const holding = (count, more) => ({ hand: times(count, '$1M'), ...more })
const { state } = scenario({ players: [{}, holding(1), holding(3, { companies: CHINA }), holding(5)] })
const before = rules(setup).view(state, 'spectator')

it.each([
  [1, { level: 'normal' }, 'fewest cards'],
  [1, { level: 'normal', style: 'financier' }, 'best odds'],
  [2, { level: 'hard' }, 'the one to beat'],
  [2, { level: 'normal' }, 'worth a day in court'],
  [3, { level: 'easy', style: 'raider' }, 'deepest pockets'],
  [3, { level: 'hard' }, 'worth a day in court'],
  [1, { level: 'random', style: 'raider' }, 'no reason'],
])('gives seat %i a reason that holds for %j: %s', (rival, speaker, words) => {
  const said = present(setup).remark({ type: 'sued', seat: 0, rival, defended: false }, before, speaker)
  expect(said).toEqual({ to: rival, words: expect.stringContaining(words) })
})

it('does not call a seat that has conceded the one to beat', () => {
  const event = { type: 'sued', seat: 0, rival: 2, defended: false }
  expect(present(setup).remark(event, before, { level: 'hard' }, [2]).words).toBe(
    'It is worth a day in court.',
  )
})
