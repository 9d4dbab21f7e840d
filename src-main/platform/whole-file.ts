import { randomUUID } from 'node:crypto'
import { realpath, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/**
 * Writes a file whole or not at all, by way of a part beside it. A failure leaves nothing new behind, and a
 * file that was there as it was. Without `replace`, such a file is itself a failure: EEXIST.
 */
export async function writeWhole(path: string, bytes: Uint8Array, { replace = false } = {}): Promise<void> {
  const target = replace ? await realpath(path).catch(() => path) : path
  const part = join(dirname(target), `.${randomUUID()}.part`)
  const made = [part]
  try {
    await writeFile(part, bytes, { flush: true })
    if (!replace) {
      // A rename would overwrite, and a memory stick has no hard links, so the name is claimed first.
      await writeFile(target, '', { flag: 'wx' })
      made.push(target)
    }
    await rename(part, target)
  } catch (error) {
    await Promise.allSettled(made.map((file) => rm(file)))
    throw error
  }
}
