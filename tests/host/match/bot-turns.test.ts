import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, vi } from 'vitest'
import { threadThinkers } from '../../../src-main/ai/thinkers.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { workerUrl } from '../../support/serve.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

const beforeBotsGrow = { game: 'global-resolution', until: ({ state }) => state.decision.kind === 'convert' }

async function botsMoves(thinkers) {
  const host = testHost({ thinkers })
  const page = await host.seeded(beforeBotsGrow)
  const { revision } = page.update
  await page.act({ type: 'pass' })
  await page.asked()
  return { state: page.stored.state, moves: page.update.revision - revision - 1, reports: host.reports }
}

function workerThat(source) {
  const file = join(scratchFolder(), 'worker.mjs')
  writeFileSync(file, source)
  return pathToFileURL(file)
}

describe('bots', () => {
  it('move alike in a worker thread', async () => {
    expect(await botsMoves(threadThinkers(workerUrl, 60_000))).toEqual(await botsMoves(nearbyThinkers))
  })

  it('are sent a view, and neither the state nor the seed', async () => {
    const questions = []
    const think = (question) => nearbyThinkers.think(questions[questions.push(question) - 1])
    const { state } = await botsMoves({ ...nearbyThinkers, think })
    const sent = ['game', 'setup', 'level', 'style', 'role', 'view', 'chance', 'budget']
    expect(Object.keys(questions[0])).toEqual(sent)
    expect(questions[0].view.hand).toEqual(state.hands[1])
    expect(questions[0].view).not.toHaveProperty('hands')
  })

  it.each([
    { drawingMs: 0, asked: true },
    { drawingMs: 3_600_000, asked: false },
  ])('leave $drawingMs ms for a person’s move to be drawn', async ({ drawingMs, asked }) => {
    const think = vi.fn(nearbyThinkers.think)
    const page = await testHost({ thinkers: { ...nearbyThinkers, think }, drawingMs }).seeded(beforeBotsGrow)
    await page.act({ type: 'pass' })
    expect(page.update.toAct).toBe(1)
    expect(think.mock.calls.length > 0).toBe(asked)
  })

  it("play a person's seat when it is handed over, until it is taken back", async () => {
    const page = await testHost().seeded(beforeBotsGrow)
    await page.ask('settings.set', { speed: 'instant' })
    await page.ask('table.handOver', { bot: 'normal' })
    expect(page.update).toMatchObject({ viewer: 0, decision: null })
    await expect(page.act({ type: 'pass' })).rejects.toThrow('A bot is playing this seat')

    await page.until(() => page.stored.round === 3)
    await page.ask('table.handOver', { bot: null })
    expect((await page.asked()).decision).not.toBeNull()
    expect(page.stored.round).toBe(3)
    expect(page.log.map(({ sentence }) => sentence[0])).toContain('Player is back in the seat.')
  })

  it('stop when their table is left, even after another process has written the game', async () => {
    const thoughts = []
    const think = (question, signal) =>
      new Promise((resolve) => thoughts.push({ signal, end: () => resolve(nearbyThinkers.think(question)) }))
    const host = testHost({ thinkers: { ...nearbyThinkers, think } })
    const page = await host.seeded(beforeBotsGrow)
    await page.ask('table.handOver', { bot: 'normal' })
    testHost({ dataDir: host.dataDir }).saves.gameList.rename(page.update.id, 'Renamed')
    thoughts[0].end()
    await page.until(({ name }) => name === 'Renamed')
    await page.ask('table.leave')
    expect(thoughts[1].signal.aborted).toBe(true)
  })

  it.each([
    ['hangs', 'export function think() { for (;;); }'],
    ['throws', 'export function think() { throw new Error("broken") }'],
    ['crashes', 'export function think() { process.exit(1) }'],
    ['cannot start', 'import "./missing.mjs"'],
    ['answers nonsense', 'export function think() { return { type: "war" } }'],
  ])('whose worker %s cost a Normal move and a line in the log file', async (_, source) => {
    const { state, moves, reports } = await botsMoves(threadThinkers(workerThat(source), 500))
    expect(state).toEqual((await botsMoves(nearbyThinkers)).state)
    expect(reports).toEqual(Array(moves).fill(expect.stringContaining('so Normal moved for it')))
    expect(moves).toBeGreaterThan(0)
  })
})
