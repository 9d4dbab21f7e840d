import { expect, it } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { range } from '../../../../src-main/engine/lists.ts'
import { bots } from '../../../../src-main/games/global-resolution/bot/index.ts'
import { playThrough, winShare } from '../playthrough.ts'
import { scenario } from '../scenario.ts'

const { easy } = bots({ sides: ['usa', 'eu'], rules: [] })

/** Each kind of move that Easy is seen to make here. */
const kinds = (game) => [
  ...new Set(range(40).map((seed) => easy(game.view(game.actor), SeededChance.from(`${seed}`)).type)),
]

it('beats Random in at least 85% of games', () => {
  expect(winShare('easy', 'random', 40)).toBeGreaterThanOrEqual(0.85)
})

it('wins 15% to 35% of games against Normal', () => {
  const share = winShare('easy', 'normal', 150)
  expect(share).toBeGreaterThanOrEqual(0.15)
  expect(share).toBeLessThanOrEqual(0.35)
})

it('is short-sighted: it gives away ECO for PP in the first turn', () => {
  expect(kinds(scenario({ globals: ['Famine Relief'] }))).toEqual(['aid'])
})

it('never passes on a card that can only help, even in the last turn', () => {
  const game = scenario({ phase: 'policy', turn: 20, usa: { environment: 8, hand: ['Think Tanks'] } })
  expect(kinds(game)).toEqual(['play'])
})

it('never leaves a long Economic crisis alone when it can pay for an answer', () => {
  expect(kinds(scenario({ usa: { crises: ['Banking Crisis'] } }))).not.toContain('ignore')
})

it('plays nearly three cards a turn', () => {
  const { events } = playThrough('busy', ['easy', 'easy'])
  expect(events.filter(({ type }) => type === 'play').length).toBeGreaterThan(2 * 20 * 2.7)
})
