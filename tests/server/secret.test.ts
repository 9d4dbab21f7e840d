import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { ownerSecret } from '../../src-main/server/secret.ts'
import { scratchFolder } from '../support/scratch.ts'

describe("the owner's secret", () => {
  it('is the same each time in one folder, and differs in another', () => {
    const dataDir = scratchFolder()
    const secret = ownerSecret(dataDir, vi.fn())
    expect(secret).toMatch(/^[\w-]{32}$/)
    expect(ownerSecret(dataDir, vi.fn())).toBe(secret)
    expect(ownerSecret(scratchFolder(), vi.fn())).not.toBe(secret)
  })

  it.skipIf(process.platform === 'win32')('replaces an empty file, and lets only its user read it', () => {
    const dataDir = scratchFolder()
    const file = join(dataDir, 'owner-secret')
    writeFileSync(file, '', { mode: 0o644 })
    expect(ownerSecret(dataDir, vi.fn())).toHaveLength(32)
    expect(statSync(file).mode & 0o777).toBe(0o600)
  })

  it('lasts one run when it cannot be kept, and says so', () => {
    const dataDir = scratchFolder()
    mkdirSync(join(dataDir, 'owner-secret'))
    const report = vi.fn()
    expect(ownerSecret(dataDir, report)).toHaveLength(32)
    expect(report).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('cannot be kept'))
  })
})
