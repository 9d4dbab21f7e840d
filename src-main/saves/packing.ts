import { gunzipSync, gzipSync } from 'node:zlib'
import type { ZodType } from 'zod'
import { Damaged } from './failures.ts'

/** Gzip is here for its checksum as much as for its size: a flipped bit cannot pass for a legal game. */
export function pack(value: unknown): Buffer {
  return gzipSync(JSON.stringify(value))
}

export function unpack<Value>(schema: ZodType<Value>, packed: Buffer): Value {
  try {
    return schema.parse(JSON.parse(gunzipSync(packed).toString()))
  } catch (cause) {
    throw new Damaged({ cause })
  }
}
