import { describe, expect, test } from 'vitest'
import { range } from '../../../../src-main/engine/lists.ts'
import { companiesOf } from '../../../../src-main/games/globalization/content/companies.ts'
import { lesson } from '../../../../src-main/games/globalization/lesson/index.ts'
import { walkLesson } from '../../../support/lesson-walk.ts'
import { magnate, position } from '../present/positions.ts'

const walk = (options) => walkLesson('globalization', options)
const companies = companiesOf(undefined)

function decisionWith(decisions, wanted) {
  return decisions.find(({ events }) => events.some(({ type, seat }) => type === wanted && seat === 0))
}

describe.each(['easy', 'normal', 'random'])('following every tip against a %s rival', (opponent) => {
  const walks = range(opponent === 'random' ? 100 : 3).map((luck) => walk({ opponent, luck: `${luck}` }))

  test('takes 15 to 25 decisions', () => {
    for (const { length } of walks) {
      expect(length).toBeGreaterThanOrEqual(15)
      expect(length).toBeLessThanOrEqual(25)
    }
  })

  test('takes Loco Motors public in the first round, and reclaims it in the second', () => {
    for (const decisions of walks) {
      const floating = decisionWith(decisions, 'wentPublic')
      const reclaiming = decisionWith(decisions, 'reclaimed')
      const { company } = floating.tip.action
      expect([floating.view.round, reclaiming.view.round]).toEqual([1, 2])
      expect(floating.tip.text).toContain('Give up Loco Motors, and you draw 6 cards')
      expect(reclaiming.tip.action).toMatchObject({ type: 'broker', company })
      expect(decisions.at(-1).view.players[0].companies).toContain(company)
    }
  })

  test('wins a company that completes a Power Combination, and is told how the knock wins', () => {
    for (const decisions of walks) {
      const texts = decisions.map(({ tip }) => tip.text).join('\n')
      // With Loco Motors, it is both Manufacturing companies of the Western Market: a Local Monopoly.
      expect(texts).toContain('Finnish Products is worth $60M, and $100M more to you in Power Combinations')
      const { players } = decisions.find(({ view }) => view.round === 2).view
      expect(players[0].companies.map((id) => companies[id].name)).toContain('Finnish Products')
      expect(texts).toContain('$1,000M with no debt, choose Knock here: it adds $100M')
    }
  })
})

describe('a straying learner', () => {
  const walks = range(150).map((luck) => walk({ luck: `${luck}`, straying: 40 }))
  const advised = walks.flatMap((decisions) => decisions.slice(0, -1))

  test('is told of the real company at every kind of decision', () => {
    for (const { view, tip } of advised) {
      const company = tip.action.company ?? view.stage.company
      if (company !== undefined) expect(tip.text).toContain(companies[company].name)
    }
    expect(new Set(advised.map(({ view }) => view.stage.name))).toEqual(
      new Set(['expenses', 'transactions', 'privateAuction', 'choosing', 'bidding', 'paying']),
    )
  })

  test('who goes public a round late is still guided to the reclaim', () => {
    const late = walks.filter((decisions) => decisionWith(decisions, 'wentPublic')?.view.round === 2)
    const titles = late.flat().flatMap(({ view, tip }) => (view.round === 3 ? [tip.title] : []))
    expect(titles).toContain('Now reclaim it')
  })
})

test('a learner who can knock is told to, and is then told of the final round', () => {
  const knocking = lesson.tip(position({ ada: magnate }).view, [])
  const knocked = lesson.tip(position({ ada: magnate, knocker: 0 }).view, [knocking.action])

  expect(knocking.action).toEqual({ type: 'knock' })
  expect(knocked).toMatchObject({ step: knocked.steps, text: expect.stringContaining('the final round') })
})
