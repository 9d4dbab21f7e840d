import { expect, it, vi } from 'vitest'
import { testHost } from '../../support/test-host.ts'

it('follows moves and Undo behind a curtain without reading the rounds again, and misses nothing', async () => {
  const host = testHost()
  const page = await host.seeded({
    game: 'global-resolution',
    people: [0, 1],
    until: ({ decision, seat, round }) => decision.kind === 'grow' && seat === 0 && round === 3,
  })
  await page.ask('table.lift', { seat: 0 })
  await page.act({ type: 'grow', trait: 'economy' })
  await page.undo()
  await page.act({ type: 'grow', trait: 'social' })
  const reads = vi.spyOn(page.saves.history, 'round')
  await page.act({ type: 'pass' })
  await page.ask('table.lift', { seat: 1 })
  expect(reads).not.toHaveBeenCalled()

  const { id, log } = page.update
  expect(JSON.stringify(log.earlier.entries.at(-1))).toMatch(/grows.*\+1.SOC/)
  await host.service.close()
  const resumed = await testHost({ dataDir: host.dataDir }).open(id)
  await resumed.ask('table.lift', { seat: 1 })
  expect(log).toEqual(resumed.update.log)
})
