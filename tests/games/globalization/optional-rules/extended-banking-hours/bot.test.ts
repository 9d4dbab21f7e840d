import { describe, expect, it } from 'vitest'
import { CHINA, scenario } from '../../scenario.ts'
import { LEVELS, moveOf } from '../../bot/players.ts'

/** On its last turn, with no cash, it is offered the $10M company that completes China. */
function offered(knockersCompanies) {
  return scenario({
    rules: ['extended-banking-hours'],
    players: [{ companies: CHINA.slice(0, 3), hand: ['Lawyer'] }, { companies: knockersCompanies }],
    knocker: 1,
    companyDeck: [CHINA[3]],
  })
}

const answer = (level, game) => moveOf(level, game.play('privateAuction', { card: 'Lawyer' }))
const richer = ['Babyloans', 'Agrivation', 'Tech Sapporo']

describe.each(LEVELS)('under Extended Banking Hours, %s', (level) => {
  it('borrows from behind, with an IPO still to come', () => {
    expect(answer(level, offered(richer))).toMatchObject({ type: 'buy', borrow: 10 })
  })

  it('does not risk a lead', () => {
    expect(answer(level, offered([])).type).toBe('decline')
  })

  it('does not borrow once its IPO is spent', () => {
    const game = offered(richer)
    game.state.turn.wentPublic = 0
    expect(answer(level, game).type).toBe('decline')
  })
})
