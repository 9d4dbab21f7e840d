import { describe, expect, it } from 'vitest'
import { range } from '../../../src-main/engine/lists.ts'
import { lanTable, mixedTable } from '../../support/lan-table.ts'
import { testHost } from '../../support/test-host.ts'

/** No rule asks this, so it can only be read where the plan itself is. */
const marker = 'a private question'

async function plan(page) {
  const { id, steps } = page.update.sheet
  await page.ask('table.plan', {
    sheet: id,
    steps: [...steps, { question: marker, action: { type: 'pass' } }],
  })
  expect(JSON.stringify(page.stored)).toContain(marker)
}

const holdsPlan = (data) => /a private question|"(steps|draft|plan)":\[/.test(JSON.stringify(data))

describe('a plan reaches', () => {
  it('no other seat and no spectator, who are told only that it is in', async () => {
    const { owner, guest } = await lanTable()
    const [ann, ben, watcher] = [await guest('Ann', 1), await guest('Ben', 2), await guest('Wyn')]
    const told = () =>
      [owner, ann, watcher].map(({ update }) => ({ ...update, log: null, ready: null, waitingFor: null }))
    const before = told()
    await plan(ben)

    expect(ben.update.sheet.committed).toBe(true)
    expect(watcher.update).toMatchObject({ ready: [2], waitingFor: [0, 1] })
    expect(told()).toEqual(before)
    expect(holdsPlan(watcher.pushes)).toBe(false)
    expect(JSON.stringify([owner.pushes, ann.pushes])).not.toContain(marker)
    for (const [method, input] of [
      ['table.draft', { steps: [] }],
      ['table.advise', {}],
      ['table.plan', { sheet: ben.update.sheet.id, steps: [] }],
    ])
      await expect(watcher.ask(method, input)).rejects.toThrow('hold no seat')
  })

  it('nobody behind a dropped curtain, or another’s lifted one', async () => {
    const page = await testHost().seeded({ ...mixedTable, lan: [] })
    await page.ask('table.lift', { seat: 2 })
    await plan(page)
    await page.ask('table.lift', { seat: null })
    expect(page.update.hotSeat.sheetFor).toBe(1)
    expect(holdsPlan(page.update)).toBe(false)
    await expect(page.ask('table.draft', { steps: [] })).rejects.toThrow('Open your hand first')
    await page.ask('table.lift', { seat: 1 })
    expect(page.update.sheet).toMatchObject({ committed: false, draft: [] })
  })

  it('no replay of the unfinished game, and no game played on from it', async () => {
    const { owner, guest, id, saves } = await lanTable()
    await plan(await guest('Ben', 2))
    const { frames } = await owner.ask('replay.open', { id })
    for (const frame of range(frames))
      expect(holdsPlan(await owner.ask('replay.frame', { frame, viewer: 0 }))).toBe(false)

    const fork = await owner.ask('replay.playOn', { frame: frames - 1, viewer: 0 })
    expect(JSON.stringify(saves.slots.record(fork.id))).not.toMatch(/a private question|"plan"/)
  })
})
