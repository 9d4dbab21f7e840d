import { describe, expect, it } from 'vitest'
import { scenario } from '../../scenario.ts'
import { LEVELS, moveOf } from '../../bot/players.ts'

const stricken = (companies, hand, table = {}) =>
  scenario({
    rules: ['disaster-insurance'],
    players: [{ companies, offices: ['Europe'], hand }],
    disasters: ['Europe'],
    ...table,
  }).beginTurn()

describe.each(LEVELS)('under Disaster Insurance, %s', (level) => {
  it('insures a draw of twelve', () => {
    expect(moveOf(level, stricken(['Babyloans', 'Agrivation'], ['Disaster'])).type).toBe('insure')
  })

  it('keeps its card when that would save only one', () => {
    expect(moveOf(level, stricken(['English Channel 2'], ['Disaster'])).type).toBe('drawHalved')
  })

  it('spends it for that one when its last expenses hang on it', () => {
    const game = stricken(['English Channel 2'], ['Disaster'], { knocker: 1 })
    expect(moveOf(level, game).type).toBe('insure')
  })

  it('draws half when it has no card', () => {
    expect(moveOf(level, stricken(['Babyloans', 'Agrivation'], ['$5M'])).type).toBe('drawHalved')
  })
})
