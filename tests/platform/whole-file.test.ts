import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { writeWhole } from '../../src-main/platform/whole-file.ts'
import { scratchFolder } from '../support/scratch.ts'

vi.mock('node:fs/promises', { spy: true })

const bytes = Buffer.from('new game')
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))

function folderWithOld() {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'old'), 'old game')
  return folder
}

describe('a file that is written whole', () => {
  it('replaces another only when asked to', async () => {
    const folder = folderWithOld()
    await writeWhole(join(folder, 'new'), bytes)
    await expect(writeWhole(join(folder, 'old'), bytes)).rejects.toMatchObject({ code: 'EEXIST' })
    expect(contents(folder)).toEqual({ new: 'new game', old: 'old game' })
    await writeWhole(join(folder, 'old'), bytes, { replace: true })
    expect(contents(folder)).toEqual({ new: 'new game', old: 'new game' })
  })

  it.each([
    ['new', false],
    ['new', true],
    ['old', true],
  ])('as %s (replacing: %s) leaves no trace when the disk fills half-way', async (name, replace) => {
    const folder = folderWithOld()
    vi.mocked(writeFile).mockImplementationOnce(async (path) => {
      writeFileSync(path, bytes.subarray(0, 3))
      throw Object.assign(new Error('No space left'), { code: 'ENOSPC' })
    })
    await expect(writeWhole(join(folder, name), bytes, { replace })).rejects.toThrow('No space left')
    expect(contents(folder)).toEqual({ old: 'old game' })
  })
})
