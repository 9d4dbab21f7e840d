import { describe, expect, it } from 'vitest'
import { seedRecord } from '../../support/seed-save.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

describe.each(['global-resolution', 'globalization'])('in %s', (game) => {
  it('a hint is a legal move with a reason, one at a time, and changes nothing', async () => {
    const page = await testHost().seeded({ game, until: ({ round }) => round === 2 })
    const before = page.stored
    const ask = () => page.ask('table.hint', { revision: before.revision })
    const [first, second] = await Promise.allSettled([ask(), ask()])

    expect(second.reason.message).toContain('on its way already')
    expect(first.value.reason).toMatch(/^[A-Z].*\.$/)
    expect(page.stored).toEqual(before)
    await page.act(first.value.action)
    await expect(ask()).rejects.toThrow('no longer open')
  })

  it("a review finds a careless player's three costliest decisions from that seat's view", async () => {
    const viewers = new Set()
    const judge = (move) => viewers.add(move.view.viewer) && nearbyThinkers.judge(move)
    const host = testHost({ thinkers: { ...nearbyThinkers, judge } })
    const record = seedRecord({ game, until: 'end', people: [], level: 'easy' })
    const page = host.connect()
    await page.ask('replay.open', { id: host.saves.slots.add(record).id })
    await page.ask('review.start', { seat: 1 })
    await page.until(() => page.pushes.at(-1).review.costliest)

    const reviews = page.pushes.map(({ review }) => review)
    const { chances, costliest } = reviews.at(-1)
    const progress = reviews.map((review) => review.progress)
    expect(progress).toEqual(progress.toSorted((a, b) => a - b))
    expect([progress[0], progress.at(-1)]).toEqual([0, 1])
    expect([...viewers]).toEqual([1])
    expect(chances.at(-1).chances[record.snapshot.outcome.winners[0]]).toBe(1)
    for (const point of chances) expect(point.chances[0] + point.chances[1]).toBeCloseTo(1)

    const costs = costliest.map(({ cost }) => cost)
    expect(costs).toHaveLength(3)
    expect(costs).toEqual(costs.toSorted((a, b) => b - a))
    for (const { frame } of costliest) {
      expect((await page.ask('replay.frame', { frame, viewer: 1 })).table.toAct).toBe(1)
    }
  })

  it('an unfinished game has no review', async () => {
    const page = await testHost().seeded({ game })
    await page.ask('replay.open', { id: page.update.id })
    await expect(page.ask('review.start', { seat: 0 })).rejects.toThrow('once it is over')
  })
})
