import { describe, expect, it } from 'vitest'
import { sum } from '../../../src-main/engine/lists.ts'
import { gameModule } from '../../../src-main/games/index.ts'
import { splitOf } from '../../../src-main/host/replay/debrief/split.ts'
import { causeIn, outcomeIn } from '../../../src-main/host/replay/debrief/verdict.ts'
import { playedByHand } from '../../support/own-moves.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

const short = { game: 'global-resolution', rules: ['short-game'] }
const movesOf = (record, seat) =>
  record.rounds.flatMap(({ steps }) => steps.map(({ move }) => move)).filter((move) => move?.seat === seat)
const amountOf = ({ split }, kind) => split.parts.find((part) => part.kind === kind)?.amount

async function debriefed(record, seat = 0, thinkers = nearbyThinkers) {
  const host = testHost({ thinkers })
  const page = host.connect()
  const { id } = host.saves.slots.add(record)
  await page.ask('replay.open', { id })
  await page.ask('debrief.start', { seat })
  await page.until(() => page.pushes.at(-1).debrief.split || page.pushes.at(-1).debrief.trouble)
  return { host, page, id, debrief: page.pushes.at(-1).debrief }
}

describe.each([short, { game: 'globalization' }])('the debrief in $game', (table) => {
  it('splits the margin of the second person at a device, and judges a costly decision again', async () => {
    const record = playedByHand({ ...table, people: [0, 1], level: 'easy' })
    const judgedViews = []
    const costs = (study) =>
      judgedViews.push(...study.choices.map(({ view }) => view.viewer)) && nearbyThinkers.costs(study)
    const { host, page, id, debrief } = await debriefed(record, 1, { ...nearbyThinkers, costs })
    const { split, decisions, course, turningPoints } = debrief

    const scores = record.snapshot.course.at(-1)
    expect(sum(split.parts.map(({ amount }) => amount)) + split.leftOver).toBe(scores[1] - scores[0])
    expect(judgedViews).toEqual([1, 0].flatMap((seat) => movesOf(record, seat).map(() => seat)))
    expect([decisions.judged, amountOf(debrief, 'decisions')]).toEqual([
      movesOf(record, 1).length,
      -decisions.cost,
    ])
    expect(course.at(-1).chance).toBe(Number(record.snapshot.outcome.winners.includes(1)))
    expect(turningPoints.length).toBeGreaterThan(0)
    const roundOfEachStep = record.rounds.flatMap(({ steps }, index) => steps.map(() => index + 1))
    for (const { frame, roundOfFrame } of turningPoints)
      expect(roundOfFrame).toBe(roundOfEachStep[frame + 1] ?? record.snapshot.round)
    expect(JSON.stringify(debrief)).not.toMatch(/NaN|undefined/)

    const [{ frame, verdict }] = decisions.costliest
    const { move } = record.rounds.flatMap(({ steps }) => steps)[frame + 1]
    expect(await page.ask('debrief.retry', { frame })).toMatchObject({ viewer: 1, decision: { seat: 1 } })
    expect(await page.ask('debrief.judge', { frame, action: move.action })).toMatchObject({ verdict })
    await expect(page.ask('debrief.judge', { frame, action: { type: 'win' } })).rejects.toThrow('action')
    expect(host.saves.slots.load(id).snapshot).toEqual(record.snapshot)
  })

  it('shows nothing of an unfinished game', async () => {
    const page = await testHost().seeded(table)
    await page.ask('replay.open', { id: page.update.id })
    await expect(page.ask('debrief.start', { seat: 0 })).rejects.toThrow('once it is over')
    await expect(page.ask('debrief.retry', { frame: 0 })).rejects.toThrow('once the game is over')
  })
})

describe('a debrief', () => {
  it('charges the moves of a standing order to that order', async () => {
    const record = playedByHand({ ...short, level: 'random' })
    for (const move of movesOf(record, 0)) if (move.action.type === 'pass') move.by = 'order'
    const { debrief } = await debriefed(record)
    expect(amountOf(debrief, 'orders')).toBeLessThan(0)
    expect(amountOf(debrief, 'orders') + amountOf(debrief, 'decisions') + debrief.decisions.cost).toBeCloseTo(
      0,
      -0.5,
    )
    expect(debrief.decisions.habits.map(({ title }) => title).join()).toContain('standing order')
  })

  it('says so when a bot made all of a person’s moves, and gives no praise for them', async () => {
    const { debrief } = await debriefed(seedRecord({ ...short, until: 'end', level: 'easy' }))
    expect(debrief.summary).toBe('There are no decisions of yours to judge in this game.')
    expect(debrief.decisions).toMatchObject({ judged: 0, praise: [], habits: [], costliest: [] })
    expect(amountOf(debrief, 'standIn')).toBeLessThan(0)
  })

  it('praises a game in which Hard finds no fault', async () => {
    const costs = async ({ choices }) => choices.map(() => null)
    const { debrief } = await debriefed(playedByHand(short), 0, { ...nearbyThinkers, costs })
    const { judged, praise } = debrief.decisions
    expect(praise).toEqual([`Hard finds no clear fault with any of your ${judged} decisions.`])
  })

  it('shows a remainder as a part of its own only where it is large', () => {
    const shares = { start: 60, luck: -20, decisions: -90, orders: null, standIn: null, rival: 14 }
    expect(splitOf(-34, shares, 'China')).toMatchObject({ leftOver: 2, parts: { length: 4 } })
    expect(splitOf(-100, shares, 'China').parts.at(-1)).toMatchObject({ kind: 'remainder', amount: -64 })
  })

  it('names no cause that is smaller than what it cannot explain', () => {
    const shares = { start: 315, luck: 78, decisions: -10, orders: null, standIn: null, rival: 274 }
    const causeOf = (margin) =>
      causeIn(
        { result: { winners: [0] }, seat: 0, margin },
        splitOf(margin, shares, 'Green'),
        { judged: 0 },
        false,
      ).cause
    expect(causeOf(500)).toBe('The start did most of it.')
    expect(causeOf(324)).toBe('No one cause stands out.')
  })

  it('does not call the richer player’s defeat a loss on net worth', () => {
    const { info } = gameModule('globalization')
    const ending = { info, result: { places: [1, 0] }, seat: 0, rival: 1, rivalName: 'Green' }
    expect(outcomeIn({ ...ending, margin: -1200 })).toBe('You lost to Green by $1,200M.')
    expect(outcomeIn({ ...ending, margin: 80 })).toBe('You lost to Green, though $80M ahead.')
  })
})
