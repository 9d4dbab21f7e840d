import { describe, expect, it } from 'vitest'
import { Equations } from '../../../scripts/fit/twins/equations.ts'
import { deal, trialsOf } from '../../../scripts/fit/twins/trials.ts'
import { SeededChance } from '../../../src-main/engine/chance.ts'
import { range } from '../../../src-main/engine/lists.ts'
import { NORMAL } from '../../../src-main/games/global-resolution/bot/normal.ts'

describe('a twin', () => {
  /** At each turn's opening, a twin's nation gets these PP. */
  function trialsWith(prestige) {
    const learner = { plain: NORMAL, own: NORMAL }
    const { line, seat } = deal('test', 0, learner)
    return trialsOf(line, seat, learner, () => {
      if (!line.opens(line.state.turn)) return null
      const twin = line.twin()
      twin.state.players[seat].prestige += prestige
      return { kind: null, twin, horizon: 2, then: { worth: prestige, signs: [] } }
    })
  }

  it('meets the same luck as its game', () => {
    expect(trialsWith(0).map(({ later }) => later.worth)).toEqual(range(20).fill(0))
  })

  it('ends the game ahead by the PP that it was given in the last turn', () => {
    expect(trialsWith(1).at(-1)).toMatchObject({ turnsLeft: 0, later: { worth: 1 } })
  })
})

describe('the equations', () => {
  /** Each trial's later signs are half of those then, and its later worth is up by 2 and −1 for each. */
  function filled() {
    const chance = SeededChance.from('equations')
    const equations = new Equations(2, 2)
    for (let trial = 0; trial < 5000; trial++) {
      const signs = [chance.die(21) - 11, chance.die(21) - 11]
      const later = { worth: 7 + 2 * signs[0] - signs[1], signs: signs.map((sign) => sign / 2) }
      equations.add({ kind: null, turnsLeft: 0, then: { worth: 7, signs }, later })
    }
    return equations
  }
  const near = (weights) => weights.map((weight) => expect.closeTo(weight, 1))

  it('add what the later signs are worth', () => {
    expect(filled().solveGiven([6, 0])).toEqual(near([2 + 6 / 2, -1]))
  })

  it('sum the whole series, when the same weights serve later', () => {
    expect(filled().solveAlike()).toEqual(near([4, -2]))
  })
})
