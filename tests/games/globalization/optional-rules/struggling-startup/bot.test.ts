import { describe, expect, it } from 'vitest'
import { scenario, times } from '../../scenario.ts'
import { LEVELS, transact } from '../../bot/players.ts'

function officesBuilt(level, cash, { companies = [], rules = ['struggling-startup'] } = {}) {
  const players = [{ companies, offices: ['Europe'], hand: times(cash / 10, '$10M') }, { offices: ['China'] }]
  return transact(level, scenario({ rules, players })).all('builtOffice').length
}

describe.each(LEVELS)('under Struggling Startup, %s', (level) => {
  it('opens the rest of its home market to find a first company', () => {
    expect(officesBuilt(level, 70)).toBeGreaterThanOrEqual(2)
  })

  it('keeps the last of its cash to buy one', () => {
    expect(officesBuilt(level, 20)).toBe(0)
  })

  it('builds as usual once it has one', () => {
    const companies = ['English Channel 2']
    expect(officesBuilt(level, 70, { companies })).toBe(officesBuilt(level, 70, { companies, rules: [] }))
  })
})
