import { describe, expect, it } from 'vitest'
import { cards, scenario, scores } from '../../scenario.ts'

const facing = (open, usa = {}) => scenario({ globals: [open], usa })

describe('ruling 25', () => {
  it('asks the flipper and later ranks this turn, and earlier ranks from the next', () => {
    const game = scenario({ first: 'eu', flip: ['Famine Relief'], india: {} })
    const askedBy = () =>
      game
        .logged('respond')
        .filter(({ kind }) => kind === 'aid')
        .map(({ seat }) => seat)
    game.finishTurn()
    expect(askedBy()).toEqual([1, 2])
    game.finishTurn()
    expect(askedBy()).toEqual([0, 1, 2])
  })

  it('lets each card stand alone', () => {
    const game = scenario({ globals: ['Famine Relief', 'Refugee Crisis'] }).choose('aid', { amount: 4 })
    game.choose('aid', { amount: 3 })
    expect(game.state.globals.map(({ markers }) => markers)).toEqual([4, 3])
  })

  it('asks nobody about a card that has closed', () => {
    const game = facing('End of Apartheid', { hand: ['Banking'] })
      .rolls(19)
      .choose('pressure', { cards: cards('Banking') })
    expect(game.finishTurn().lastChange('eu', 'peace')).toEqual({})
  })
})

describe('ruling 26', () => {
  it.each([
    ['Famine Relief', 'aid'],
    ['Biomedical Technology', 'research'],
  ])('stops spending on %s at the 20th marker, which closes it', (name, type) => {
    expect(facing({ name, markers: 18 }).rolls(1).choose(type, { amount: 1 }).discarded(name)).toBe(false)
    const game = facing({ name, markers: 19 })
    expect(game.refusal(type, { amount: 2 })).toMatch('at most 1 ECO')
    expect(game.rolls(1).choose(type, { amount: 1 }).discarded(name)).toBe(true)
  })

  it.each([
    ['Famine Relief', 'aid', 'PP-1'],
    ['Biomedical Technology', 'research', ''],
  ])('takes spending nothing on %s as Ignore', (name, type, change) => {
    for (const game of [
      facing(name).choose('ignore'),
      facing(name).choose(type, { amount: 0 }),
      facing(name, { economy: 0 }),
    ]) {
      expect(game.lastChange()).toEqual(scores(change))
      expect(game.logged('respond')).toMatchObject([{ action: { type: 'ignore' } }])
    }
  })
})

it('pays 1D6 PP for each ECO of aid, up to four', () => {
  expect(facing('Famine Relief').refusal('aid', { amount: 5 })).toMatch('at most 4 ECO')
  const game = facing('Famine Relief').rolls(1, 2, 4, 6).choose('aid', { amount: 4 })
  expect(game.lastChange()).toEqual(scores('ECO-4 PP+13'))
})

it('rolls once for each ECO of research, up to two', () => {
  expect(facing('Biomedical Technology').refusal('research', { amount: 3 })).toMatch('at most 2 ECO')
  const game = facing('Biomedical Technology').rolls(1, 20).choose('research', { amount: 2 })
  expect(game.lastChange()).toEqual(scores('ECO-2 DEF+1 ENV+2'))
  expect(game.open('Biomedical Technology').markers).toBe(2)
})

describe('Peace Talks', () => {
  const talks = () => facing('End of Apartheid', { hand: ['Banking', 'GI Bill', 'Subsidies'] })

  it('cost 1 PP to ignore, unasked with an empty hand', () => {
    expect(talks().choose('ignore').lastChange()).toEqual(scores('PP-1'))
    expect(facing('End of Apartheid').lastChange()).toEqual(scores('PP-1'))
  })

  it('give +1 for each card after the first', () => {
    const game = talks()
      .rolls(18)
      .choose('pressure', { cards: cards('Subsidies', 'Banking') })
    expect(game.logged('roll')).toMatchObject([{ modifiers: [{ reason: 'boost', amount: 1 }], row: 3 }])
    expect(game.hand()).toEqual(['GI Bill'])
  })

  it('need a card from the player’s own hand', () => {
    expect(talks().refusal('pressure', { cards: [] })).toMatch(/at least one card/)
    expect(talks().refusal('pressure', { cards: cards('Leadership') })).toMatch(/your own hand/)
  })
})
