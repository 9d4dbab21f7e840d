import { getSystemErrorMessage } from 'node:util'
import { codeOf, messageOf } from '../engine/errors.ts'

const notAllowed = 'you do not have permission'
const noFolder = 'its folder does not exist'

const causes = new Map<unknown, string>([
  ['EACCES', notAllowed],
  ['EPERM', notAllowed],
  ['ENOENT', noFolder],
  ['ENOTDIR', noFolder],
  ['EISDIR', 'it is a folder'],
  ['EBUSY', 'another program is using it'],
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['ENAMETOOLONG', 'its name is too long'],
])

/** A sentence for the person who named the file. */
export function whyUnread(file: string, error: unknown): string {
  if (causeOf(error) === noFolder) return `There is no file ${file}.`
  if (codeOf(error) === 'EISDIR') return `${file} is a folder, not a file.`
  return `${file} cannot be read: ${causeOf(error)}.`
}

export function whyUnwritten(file: string, error: unknown): string {
  if (codeOf(error) === 'EEXIST') return `${file} exists already. Choose another name.`
  return `${file} cannot be written: ${causeOf(error)}.`
}

/** Node's own message starts with a code, and names a system call. */
function causeOf(error: unknown): string {
  const errno = error instanceof Error && 'errno' in error ? error.errno : undefined
  return (
    causes.get(codeOf(error)) ?? (typeof errno === 'number' ? getSystemErrorMessage(errno) : messageOf(error))
  )
}
