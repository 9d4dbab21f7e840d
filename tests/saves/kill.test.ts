import { beforeAll, expect, it } from 'vitest'
import buildOnce from '../support/build-once.ts'
import { scratchFolder } from '../support/scratch.ts'
import { killRepeatedly } from './killer.ts'

beforeAll(buildOnce)

it('loses no shown action when a host is killed mid-write 20 times', { timeout: 300_000 }, async () => {
  const { shown, lost } = await killRepeatedly(scratchFolder(), 20)
  expect(shown).toBeGreaterThan(200)
  expect(lost).toBe(0)
})
