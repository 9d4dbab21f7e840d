import { describe, expect, it } from 'vitest'
import { challengeFor } from '../../../src-main/host/challenge/challenge.ts'
import { readCode } from '../../../src-main/host/challenge/code.ts'
import { verifyGame } from '../../../src-main/host/library/verify-game.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

async function begun(host, code) {
  return host.open((await host.connect().ask('challenges.start', { code })).id)
}

describe('a challenge', () => {
  it.each(['GR-105VKR', 'GZ-105VK6'])(
    '%s gives Normal’s moves Normal’s margin, through a restart',
    async (code) => {
      const budgets = new Set()
      const think = (question) => (
        budgets.add(JSON.stringify(question.budget)),
        nearbyThinkers.think(question)
      )
      const host = testHost({ thinkers: { ...nearbyThinkers, think } })
      const { id } = await (
        await begun(host, code.toLowerCase())
      ).playOn(({ progress }) => / 2 of/.test(progress.round))
      await host.service.close()
      const later = testHost({ dataDir: host.dataDir })
      const page = await later.open(id)
      const { scenario } = await page.playOn()

      const { medal, met } = scenario.goals.find(({ text }) => text.includes('Normal’s'))
      const [{ best }] = await page.ask('challenges.played')
      expect([best.margin + 1, met]).toEqual([page.stored.scenario.goals[medal].needs[0].atLeast, false])
      expect(scenario).toMatchObject({ code, forfeit: null, medal: best.medal })
      expect([...budgets]).toEqual(['{"effort":1}'])
      verifyGame(later.saves.slots.record(id))
    },
  )

  it('is the same on another machine and on another try, and earns nothing once the AI has played', async () => {
    const host = testHost()
    const [page, friend] = [await begun(host, 'GZ-105VK6'), await begun(testHost(), 'gz 1o5 vk6')]
    await Promise.all([page.asked(), friend.asked()])
    const opening = page.stored
    expect(friend.stored).toEqual(opening)

    await page.ask('settings.set', { speed: 'instant' })
    await page.ask('table.handOver', { bot: 'hard' })
    await page.until(({ scenario }) => scenario.forfeit)
    await page.ask('table.handOver', { bot: null })
    expect((await page.playOn()).scenario.medal).toBeNull()
    expect(await page.ask('challenges.played')).toEqual([{ code: 'GZ-105VK6', best: null }])

    const again = await host.open((await page.ask('table.rematch')).id)
    await again.asked()
    expect(again.stored).toEqual(opening)
  })

  it('ranks the marks by margin when a weaker bot did better', () => {
    const marks = Object.entries({ easy: 40, normal: -1200, hard: 15 }).map(([level, margin]) => ({
      level,
      margin,
    }))
    expect(challengeFor(readCode('GZ-105VK6'), marks).goals).toEqual({
      bronze: {
        text: 'Beat Normal’s margin of −$1,200M, with no debt',
        needs: [
          { measure: 'margin', atLeast: -1199 },
          { measure: 'debt', atMost: 0 },
        ],
      },
      silver: { text: 'Beat Hard’s margin of +$15M', needs: [{ measure: 'margin', atLeast: 16 }] },
      gold: { text: 'Beat Easy’s margin of +$40M', needs: [{ measure: 'margin', atLeast: 41 }] },
    })
  })

  it('stores nothing if a bot fails while the marks are set', async () => {
    const host = testHost({
      thinkers: { ...nearbyThinkers, think: () => Promise.reject(new Error('No thread')) },
    })
    const page = host.connect()
    await expect(page.ask('challenges.new', { game: 'globalization' })).rejects.toThrow()
    expect(await page.ask('saves.list')).toEqual([])
  })
})
