import { readFile, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { whyUnread, whyUnwritten } from '../../src-main/platform/file-failures.ts'
import { scratchFolder } from '../support/scratch.ts'

const reading = (path) => readFile(path).catch((error) => whyUnread('F', error))
const writing = (path) => writeFile(path, '').catch((error) => whyUnwritten('F', error))

it('a file that cannot be used gets a sentence, and no code', async () => {
  const folder = scratchFolder()
  expect(await reading(join(folder, 'gone'))).toBe('There is no file F.')
  expect(await reading(folder)).toBe('F is a folder, not a file.')
  expect(await writing(join(folder, 'gone', 'file'))).toBe('F cannot be written: its folder does not exist.')
  expect(whyUnwritten('F', Object.assign(new Error(), { code: 'ENOSPC' }))).toBe(
    'F cannot be written: the disk is full.',
  )
})

it.skipIf(process.platform === 'win32')('a rare failure is told in the system’s own words', async () => {
  const loop = join(scratchFolder(), 'loop')
  await symlink(loop, loop)
  expect(await reading(loop)).toBe('F cannot be read: too many symbolic links encountered.')
})
