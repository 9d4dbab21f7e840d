import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { dataFolder } from '../../src-main/platform/data-folder.ts'

afterEach(() => vi.unstubAllEnvs())

describe('the data folder', () => {
  it('is the one chosen, or else the one in WORLDSTAGE_DATA', () => {
    vi.stubEnv('WORLDSTAGE_DATA', 'from-setting')
    expect(dataFolder('chosen')).toBe(resolve('chosen'))
    expect(dataFolder()).toBe(resolve('from-setting'))
  })

  it("is under the user's home when both are empty", () => {
    vi.stubEnv('WORLDSTAGE_DATA', '')
    vi.stubEnv('XDG_DATA_HOME', undefined)
    expect(dataFolder('')).toContain(homedir())
    expect(dataFolder('')).toContain('Worldstage')
  })
})
