import { describe, expect, test } from 'vitest'
import { range } from '../../../src-main/engine/lists.ts'
import { games } from '../../../src-main/games/index.ts'
import { walkLesson } from '../../support/lesson-walk.ts'
import { testHost } from '../../support/test-host.ts'

async function learner(host, game) {
  const { id } = await host.connect().ask('games.learn', { game })
  const page = await host.open(id)
  await page.asked()
  return page
}

async function follow(page, most = 100) {
  for (let moves = 0; moves < most && page.update.tip.action; moves++) {
    await page.act(page.update.tip.action)
    await page.asked()
  }
}

async function restarted(host, { update }) {
  await host.service.close()
  const page = await testHost({ dataDir: host.dataDir }).open(update.id)
  await page.asked()
  return page
}

describe.each(games.map(({ info }) => info.id))('the guided first game of %s', (game) => {
  test.each([25, 100])('guides a learner who strays from %i% of its tips to an end', (straying) => {
    for (const luck of range(60)) {
      const decisions = walkLesson(game, { luck: `${luck}`, straying, opponent: luck % 2 ? 'random' : null })
      const steps = decisions.map(({ tip }) => tip.step)

      expect(decisions.flatMap(({ refusal }) => refusal ?? [])).toEqual([])
      expect(steps).toEqual(steps.toSorted((first, second) => first - second))
      expect([steps[0], steps.at(-1)]).toEqual([1, decisions[0].tip.steps])
      for (const { tip } of decisions) {
        expect(tip.action === undefined).toBe(tip.step === tip.steps)
        expect(tip.text).toMatch(/^([^.]+\.){1,3}$/)
        expect(tip.text).not.toMatch(/undefined|null|NaN| {2}/)
      }
    }
  })

  test('passes through every step, and then goes on as an ordinary game', async () => {
    const host = testHost()
    const page = await learner(host, game)

    await follow(page)

    const steps = new Set(page.updates.flatMap(({ tip }) => tip?.step ?? []))
    expect([...steps]).toEqual(range(page.update.tip.steps, 1))
    await page.ask('table.endGuide')
    await page.act(page.normalMove())
    expect(await page.asked()).toMatchObject({ tip: null, decision: expect.anything() })
    expect(host.reports).toEqual([])
  })

  test('gives the same tip again after Undo', async () => {
    const page = await learner(testHost(), game)
    await follow(page, 2)
    const { tip } = page.update
    await page.act(tip.action)
    expect(page.update.tip).not.toEqual(tip)

    await page.undo()

    expect(page.update.tip).toEqual(tip)
  })

  test('keeps its place through a restart', async () => {
    const host = testHost()
    const page = await learner(host, game)
    await follow(page, 10)
    const { tip } = page.update

    expect(tip.step).toBeGreaterThan(3)
    expect((await restarted(host, page)).update.tip).toEqual(tip)
  })

  test('can be left, which changes nothing on the board and outlasts a restart', async () => {
    const host = testHost()
    const page = await learner(host, game)
    await follow(page, 3)
    const { board } = page.update

    await page.ask('table.endGuide')

    expect(page.update).toMatchObject({ tip: null, board })
    expect((await restarted(host, page)).update).toMatchObject({ tip: null, board })
  })
})
