import { describe, expect, it } from 'vitest'
import { cards, netChange, scenario, scores, someCards } from '../../scenario.ts'

const facing = (open, usa = {}) => scenario({ usa: { crises: [open], ...usa } })
const firstRoll = (game) => game.logged('roll')[0]

describe('ruling 2', () => {
  it.each([
    ['Tech Bubble', 'stimulus', { boost: 0 }, 'ECO-3'],
    ['Tech Bubble', 'stimulus', { boost: 2 }, 'ECO-5'],
    ['Tech Bubble', 'austerity', { boost: 0 }, 'SOC-3'],
    ['Tech Bubble', 'austerity', { boost: 2 }, 'SOC-5'],
    ['Tech Bubble', 'reform', { boost: 0 }, 'PP-10'],
    ['Tech Bubble', 'reform', { boost: 2 }, 'PP-16'],
    ['Illiteracy', 'fund', { boost: 0 }, 'ECO-2'],
    ['Illiteracy', 'fund', { boost: 2 }, 'ECO-4'],
    ['Drug Cartels', 'crackDown', {}, 'DEF-3'],
    ['Drug Cartels', 'decriminalise', {}, 'SOC-4 ECO-2'],
  ])('on %s, %s %j must pay %s in full', (name, type, details, price) => {
    const exactly = Object.fromEntries(Object.entries(scores(price)).map(([stat, by]) => [stat, -by]))
    const game = facing(name, exactly).rolls(11).choose(type, details)
    expect(netChange(game.logged('respond'), 0)).toEqual(scores(price))
    if (details.boost) expect(firstRoll(game).modifiers).toEqual([{ reason: 'boost', amount: 2 }])
    for (const [stat, amount] of Object.entries(exactly)) {
      const short = facing(name, { ...exactly, [stat]: amount - 1 })
      if (short.rolls(1, 1).actor === 'usa')
        expect(short.refusal(type, details)).toMatch(`That costs ${amount} `)
      else expect(short.logged('respond')).toMatchObject([{ action: { type: 'ignore' }, forced: true }])
    }
  })

  it('lets a player appease with nothing to lose', () => {
    const game = facing('Oil War', { social: 2, prestige: 0 }).choose('appease')
    expect([game.lastChange(), game.discarded('Oil War')]).toEqual([scores('SOC-2'), true])
  })
})

describe('ruling 3', () => {
  it.each([
    ['war', 'defence'],
    ['diplomacy', 'social'],
  ])('moves a %s roll by High or Low %s', (type, trait) => {
    const rowAt = (score, face) =>
      firstRoll(
        facing('Oil War', { [trait]: score })
          .rolls(face)
          .choose(type),
      ).row
    expect([rowAt(5, 16), rowAt(6, 16), rowAt(14, 15), rowAt(15, 15)]).toEqual([1, 2, 1, 2])
    expect([rowAt(5, 1), rowAt(15, 20)]).toEqual([0, 2])
  })

  it('judges High and Low as each die is rolled', () => {
    const game = scenario({ usa: { defence: 15, crises: ['Oil War', 'Uprising'] } })
    expect(firstRoll(game.rolls(10).choose('war')).modifiers).toEqual([{ reason: 'high', amount: 1 }])
    expect(firstRoll(game.rolls(10).choose('war')).modifiers).toEqual([])
  })

  it.each([
    ['Tech Bubble', 0, 'stimulus', 10],
    ['Tech Bubble', 3, 'stimulus', 7],
    ['Tech Bubble', 3, 'austerity', 7],
    ['Tech Bubble', 3, 'reform', 10],
    ['Illiteracy', 0, 'fund', 18],
    ['Illiteracy', 2, 'fund', 16],
  ])('on %s at +%i, sells %s up to the +%i that makes it certain', (name, bonus, type, most) => {
    const game = facing(
      { name, bonus, ...(type !== 'fund' && { timer: 1 }) },
      { economy: 99, social: 99, prestige: 99 },
    )
    const boosts = game.rules.candidates(game.state).filter((action) => action.type === type)
    expect(boosts.at(-1).boost).toBe(most)
    expect(game.refusal(type, { boost: most + 1 })).toMatch(/certain/)
    expect(game.rolls(1).choose(type, { boost: most }).discarded(name)).toBe(true)
  })

  it('takes cards at Peace Talks up to the 19 that make an accord certain', () => {
    const game = scenario({ globals: ['End of Apartheid'], usa: { hand: someCards(20) } })
    expect(game.refusal('pressure', { cards: cards(...someCards(20)) })).toMatch(/certain/)
    game.rolls(1).choose('pressure', { cards: cards(...someCards(19)) })
    expect(game.discarded('End of Apartheid')).toBe(true)
  })
})

describe('ruling 16', () => {
  it('keeps a bonus waiting for its own table', () => {
    const game = facing({ name: 'Tech Bubble', bonus: 3 }).rolls(7).choose('austerity', { boost: 0 })
    expect(firstRoll(game)).toMatchObject({ modifiers: [], row: 0 })
    game.nextTurn().rolls(8).choose('stimulus', { boost: 0 })
    expect(game.discarded('Tech Bubble')).toBe(true)
  })

  it('uses a bonus up, and never adds two together', () => {
    const game = facing({ name: 'Drug Cartels', bonus: 3 }).rolls(12).choose('crackDown')
    expect(game.open('Drug Cartels').bonus).toBe(3)
    expect(
      facing({ name: 'Illiteracy', bonus: 2 }).rolls(9).choose('fund', { boost: 0 }).open('Illiteracy').bonus,
    ).toBe(1)
  })

  it('keeps a bonus to its card', () => {
    const game = scenario({ usa: { crises: ['Drug Cartels', 'War on Terror'] } })
      .rolls(1)
      .choose('crackDown')
    expect(firstRoll(game.rolls(15).choose('crackDown'))).toMatchObject({ modifiers: [], row: 0 })
  })

  it('keeps a bonus to its player', () => {
    const globals = [{ name: 'End of Apartheid', bonuses: [0, 3] }]
    const game = scenario({ globals, usa: { hand: ['Banking'] }, eu: { hand: ['GI Bill'], flips: 0 } })
    expect(firstRoll(game.rolls(16).choose('pressure', { cards: cards('Banking') })).row).toBe(2)
    expect(firstRoll(game.rolls(16).choose('pressure', { cards: cards('GI Bill') })).row).toBe(3)
  })
})

describe('a Standard of Living card', () => {
  it('rolls twice on the Ignore table when ignored', () => {
    expect(facing('Illiteracy').rolls(1, 11).choose('ignore').lastChange()).toEqual(scores('SOC-1 ECO-1'))
  })

  it('rolls there once, unmodified, on Less Progress', () => {
    const game = facing('Illiteracy').rolls(1, 10).choose('fund', { boost: 2 })
    expect(game.lastChange()).toEqual(scores('ECO-4 SOC-1'))
  })
})

it('discards a crime that is decriminalised', () => {
  expect(facing('Drug Cartels').choose('decriminalise').discarded('Drug Cartels')).toBe(true)
})
