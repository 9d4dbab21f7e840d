import { describe, expect, test } from 'vitest'
import { range } from '../../../../src-main/engine/lists.ts'
import { crisisCard } from '../../../../src-main/games/global-resolution/content/crises.ts'
import { developmentCard } from '../../../../src-main/games/global-resolution/content/developments.ts'
import { walkLesson } from '../../../support/lesson-walk.ts'

const walk = (options) => walkLesson('global-resolution', options)

function lowest({ players: [{ economy, defence, social, environment }] }) {
  return Math.min(economy, defence, social, environment)
}

describe.each(['easy', 'normal', 'random'])('following every tip against a %s rival', (opponent) => {
  const walks = range(10).map((luck) => walk({ opponent, luck: `${luck}` }))

  test('takes 15 to 25 decisions', () => {
    for (const { length } of walks) {
      expect(length).toBeGreaterThanOrEqual(15)
      expect(length).toBeLessThanOrEqual(25)
    }
  })

  test('raises the lowest trait by growth, a conversion and three cards, and is paid it in prestige', () => {
    for (const decisions of walks) {
      const crisis = decisions.findIndex(({ view }) => view.phase === 'crisis')
      const raising = decisions
        .slice(0, crisis)
        .filter(({ tip }) => tip.action.type !== 'pass' && tip.step > 1)
      expect(raising.map(({ tip }) => tip.action.type)).toEqual(['grow', 'convert', 'play', 'play', 'play'])
      for (const decision of raising) {
        expect(lowest(decisions[decisions.indexOf(decision) + 1].view)).toBeGreaterThan(lowest(decision.view))
      }

      const paid = decisions[crisis - 1].events.find(({ type, seat }) => type === 'prestige' && seat === 0)
      expect(paid.changes[0].by).toBeGreaterThanOrEqual(12)
      expect(decisions[crisis].tip.text).toContain(`has just paid you ${paid.changes[0].by} PP`)
    }
  })

  test('meets a crisis with its odds, and rolls for it', () => {
    for (const decisions of walks) {
      const { tip, events } = decisions.find(({ view }) => view.phase === 'crisis')
      // The rulebook's tables: Stimulus and Financial succeed on 11 or more, and Austerity on 8 or more.
      const faces = { stimulus: 10, reform: 10, austerity: 13 }[tip.action.type] + tip.action.boost
      expect(tip.text).toContain(`“Success” at ${5 * faces}%`)
      expect(events).toContainEqual(expect.objectContaining({ type: 'roll', seat: 0 }))
    }
  })
})

test('a straying learner is told of the real card, crisis and figures at every kind of decision', () => {
  const walks = range(150).map((luck) => walk({ luck: `${luck}`, straying: 60, opponent: 'random' }))
  const advised = walks.flatMap((decisions) => decisions.slice(0, -1))

  for (const { view, tip } of advised) {
    const { action, text } = tip
    if ('card' in view.decision) expect(text).toContain(crisisCard(view.decision.card).name)
    if (action.type === 'play') expect(text).toContain(developmentCard(action.card).name)
    if (action.type === 'grow') {
      expect(view.players[0][action.trait]).toBe(lowest(view))
      expect(text).toContain(`at ${lowest(view)},`)
    }
    const [, from] = /lifts your lowest trait from (\d+)/.exec(text) ?? []
    if (from) expect(Number(from)).toBe(lowest(view))
  }
  expect([...new Set(advised.map(({ view }) => view.decision.kind))]).toEqual(
    expect.arrayContaining([
      'offer',
      'answer',
      'confirm',
      'grow',
      'convert',
      'policy',
      'discard',
      'economic',
      'war',
    ]),
  )
})
