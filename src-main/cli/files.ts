import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { FileKind } from '../api/files.ts'
import { Mistake } from '../engine/mistake.ts'
import { textOf } from '../engine/text.ts'
import { whyUnread, whyUnwritten } from '../platform/file-failures.ts'
import { writeWhole } from '../platform/whole-file.ts'

type Limit = Pick<FileKind, 'largest' | 'tooLarge'>

/** A file that someone named. Its bytes are counted as they come, since a pipe has no size to ask for. */
export async function readBytes(file: string, kind: Limit): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(file, { end: kind.largest })).catch((error: unknown) => {
    throw new Mistake(whyUnread(file, error))
  })
  if (bytes.length > kind.largest) throw new Mistake(`${file} cannot be used. ${kind.tooLarge}`)
  return bytes
}

export async function readText(file: string, kind: Limit): Promise<string> {
  return textOf(await readBytes(file, kind))
}

export async function writeNewFile(file: string, bytes: Uint8Array): Promise<void> {
  await writeWhole(file, bytes).catch((error: unknown) => {
    throw new Mistake(whyUnwritten(file, error))
  })
}
