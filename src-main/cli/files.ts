import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { Mistake } from '../engine/mistake.ts'
import { codeOf, messageOf } from '../platform/errors.ts'

/** A file that someone named, up to its first `most` bytes. */
export async function readBytes(file: string, most = Infinity): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: most - 1 }))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new Mistake(`There is no file ${file}.`)
    if (codeOf(error) === 'EISDIR') throw new Mistake(`${file} is a folder, not a file.`)
    throw new Mistake(`${file} cannot be read: ${messageOf(error)}`)
  }
}
