import { describe, expect, it } from 'vitest'
import { scenario, scores } from '../../scenario.ts'

const FOUR = ['Uprising', 'Rebellion', 'Occupation', 'Holy War']
const FOUR_MORE = ['WMD: Iraq', 'Police Action', 'Hostile Neighbor', 'Piracy: Somalia']

const atWar = (war = {}, usa = {}, rest = {}) =>
  scenario({ usa: { crises: [{ name: 'Oil War', ...war }], ...usa }, ...rest })

describe('ruling 18', () => {
  it('forces Diplomacy at +5 after a Military Success, and pays that war in ECO', () => {
    const game = atWar().rolls(16, 3, 4).choose('war')
    game.rolls(11, 1, 1).skipTo('usa', 'end', 2)
    expect(game.lastChange('usa', 'war')).toEqual(scores('ECO+5 PP+2'))
    expect(game.discarded('Oil War')).toBe(true)
  })

  it('remembers the success when the +5 is gone', () => {
    const game = atWar({ next: 'diplomacy', bonus: 5, won: true }).rolls(10)
    expect(game.open('Oil War')).toMatchObject({ next: 'any', bonus: 0, won: true })
    game.nextTurn().rolls(10).choose('war')
    expect(game.nextTurn().rolls(16).choose('diplomacy').lastChange()).toEqual(scores('ECO+5 PP+6'))
  })

  it('forces the War table after a Diplomatic Failure', () => {
    const game = atWar().rolls(5).choose('diplomacy')
    game.rolls(10).skipTo('usa', 'end', 2)
    expect(game.logged('respond').filter(({ kind }) => kind === 'war')).toMatchObject([
      { action: { type: 'war' }, forced: true },
    ])
  })

  it('leaves war or appeasement after a Military Disaster', () => {
    const game = atWar().rolls(5).choose('war').nextTurn()
    expect(game.choices).toEqual(['war', 'appease'])
    expect(game.refusal('diplomacy')).toMatch(/fight on or appease/)
  })

  it('opens the whole list again when the situation worsens', () => {
    const game = atWar({ next: 'warOrAppease' }).rolls(6).choose('war').nextTurn()
    expect(game.choices).toEqual(['war', 'diplomacy', 'handOff', 'appease'])
  })
})

describe('ruling 19', () => {
  it('needs the whole list and a DP', () => {
    expect(atWar({ next: 'warOrAppease' }).refusal('handOff', { target: 1 })).toMatch(/fight on or appease/)
    expect(atWar({}, { disengagement: 0 }).refusal('handOff', { target: 1 })).toBe(
      'That costs 1 DP, and you have 0.',
    )
    expect(atWar().refusal('handOff', { target: 0 })).toMatch(/not yourself/)
  })

  it('spends 1 DP, and loses 2D6 PP as far as there are any', () => {
    expect(atWar().rolls(2, 5).choose('handOff', { target: 1 }).lastChange()).toEqual(scores('DP-1 PP-7'))
    expect(atWar({}, { prestige: 0 }).choose('handOff', { target: 1 }).lastChange()).toEqual(scores('DP-1'))
  })

  it('reaches a later rank fresh, in this phase', () => {
    const game = atWar({ won: true }).choose('handOff', { target: 1 })
    expect([game.row('usa'), game.open('Oil War').won]).toEqual([[], false])
    expect(game.choose('ignore').question).toBe('eu: war on Oil War')
  })

  it('reaches an earlier rank in the next turn', () => {
    const game = scenario({ first: 'eu', eu: { crises: ['Oil War'] } }).choose('handOff', { target: 0 })
    expect(game.state.turn).toBe(2)
    expect(game.skipTo('usa').question).toBe('usa: war on Oil War')
  })
})

describe('ruling 20', () => {
  const fifth = (rest) => scenario({ flip: ['Oil War'], usa: { crises: FOUR }, ...rest })

  it('lets a player keep a fourth war, whatever else they hold', () => {
    const game = scenario({ flip: ['Oil War'], usa: { crises: [...FOUR.slice(1), 'Illiteracy'] } })
    expect(game.question).toBe('usa: war on Oil War')
  })

  it('gives a fifth away free, to a rival of the player’s choice', () => {
    const game = fifth({ india: {} })
    expect(game.choices).toEqual(['giveAway'])
    game.choose('giveAway', { target: 2 })
    expect([game.lastChange(), game.row('usa'), game.row('india')]).toEqual([{}, FOUR, ['Oil War']])
  })

  it('does not ask when only one rival has room', () => {
    expect(fifth({ eu: { crises: FOUR_MORE }, india: {} }).row('india')).toEqual(['Oil War'])
  })

  it('gives no war, by either way, to a player with four', () => {
    const rivals = { eu: { crises: FOUR_MORE }, japan: {}, india: {} }
    expect(fifth(rivals).refusal('giveAway', { target: 1 })).toBe('European Union is already in 4 wars.')
    expect(atWar({}, {}, rivals).refusal('handOff', { target: 1 })).toBe(
      'European Union is already in 4 wars.',
    )
  })

  it('discards a fifth that nobody can take', () => {
    const game = fifth({ eu: { crises: FOUR_MORE } })
    expect([game.discarded('Oil War'), game.logged('close')[0].reason]).toEqual([true, 'unclaimed'])
  })
})
