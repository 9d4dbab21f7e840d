import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { logFile, logPath } from '../../src-main/platform/log-file.ts'
import { scratchFolder } from '../support/scratch.ts'

describe('the log file', () => {
  it('dates each entry, and indents its further lines', () => {
    const dataDir = join(scratchFolder(), 'new')
    logFile(dataDir)('one\ntwo')
    logFile(dataDir)('three')
    expect(readFileSync(logPath(dataDir), 'utf8')).toMatch(/^\d{4}-\S+Z one\n {2}two\n\d{4}-\S+Z three\n$/)
  })

  it('is set aside past a megabyte', () => {
    const dataDir = scratchFolder()
    writeFileSync(logPath(dataDir), 'x'.repeat(1_000_001))
    logFile(dataDir)('fresh')
    expect(readFileSync(logPath(dataDir), 'utf8')).toMatch(/^\S+ fresh\n$/)
    expect(statSync(join(dataDir, 'worldstage.old.log')).size).toBe(1_000_001)
  })

  it('does no harm when it cannot be written', () => {
    const file = join(scratchFolder(), 'a file')
    writeFileSync(file, '')
    expect(() => logFile(file)('lost')).not.toThrow()
  })
})
