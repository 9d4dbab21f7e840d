import { describe, expect, it } from 'vitest'
import { scenario, scores } from '../../scenario.ts'

const bubble = (timer) => scenario({ usa: { crises: [{ name: 'Tech Bubble', timer }] } })

describe('ruling 23', () => {
  it('rolls the timer openly, before the decision', () => {
    const game = scenario({ flip: ['Tech Bubble'] }).rolls(4, 5)
    expect(game.question).toBe('usa: economic on Tech Bubble')
    expect(game.view('eu').players[0].crises).toMatchObject([{ timer: 9 }])
  })

  it('takes as many losses as the timer shows', () => {
    const game = scenario({ flip: ['Tech Bubble'] }).rolls(1, 1)
    for (const turn of [1, 2]) {
      game.skipTo('usa', 'crisis', turn).rolls(1).choose('austerity', { boost: 0 })
      expect(game.rolls(4).finishTurn().lastChange('usa', 'economic')).toEqual(scores('ECO-2 SOC-1 PP-4'))
      expect(game.discarded('Tech Bubble')).toBe(turn === 2)
    }
  })

  it.each([
    ['stimulus', [11]],
    ['austerity', [8, 6]],
    ['reform', [11, 1, 4]],
  ])('ends at once, with no loss, when %s succeeds well enough', (type, dice) => {
    const game = bubble(4)
      .rolls(...dice)
      .choose(type, { boost: 0 })
    expect(game.discarded('Tech Bubble')).toBe(true)
    expect(game.finishTurn().lastChange('usa', 'economic')).toEqual({})
  })

  it('takes four rolls for doing nothing, on top of the End phase loss', () => {
    const game = bubble(4).rolls(1, 10, 11, 16, 2).choose('ignore')
    expect(game.lastChange()).toEqual(scores('ECO-2 SOC-1 PP-2'))
    expect(game.finishTurn().lastChange('usa', 'economic')).toEqual(scores('ECO-2 SOC-1 PP-3'))
  })
})

describe('ruling 24', () => {
  it('is earned by a successful reform alone', () => {
    const reformed = (type, face) => bubble(9).rolls(face).choose(type, { boost: 0 }).player().reformed
    expect([reformed('reform', 11), reformed('reform', 10), reformed('austerity', 20)]).toEqual([
      true,
      false,
      false,
    ])
  })

  it('takes two turns off the next card flipped, and does not stack', () => {
    const usa = {
      crises: [
        { name: 'Tech Bubble', timer: 1 },
        { name: 'Energy Crisis', timer: 1 },
      ],
    }
    const game = scenario({ usa: { ...usa, flips: 0 }, eu: { flips: 0 }, flip: ['Housing Crisis'] })
    game.rolls(11).choose('reform', { boost: 0 }).rolls(11).choose('reform', { boost: 0 })
    game.rolls(4, 5).skipTo('usa')
    expect([game.open('Housing Crisis').timer, game.player().reformed]).toEqual([7, false])
  })

  it('does nothing for a rival', () => {
    const game = scenario({ first: 'eu', usa: { reformed: true }, flip: ['Tech Bubble'] }).rolls(4, 5)
    expect([game.open('Tech Bubble').timer, game.player('usa').reformed]).toEqual([9, true])
  })

  it('discards a card whose timer is 0 unplayed', () => {
    const game = scenario({ usa: { reformed: true }, flip: ['Tech Bubble'] }).rolls(1, 1)
    expect([game.discarded('Tech Bubble'), game.actor, game.player().reformed]).toEqual([true, 'eu', false])
  })
})
