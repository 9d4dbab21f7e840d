import { gunzipSync, gzipSync } from 'node:zlib'
import type { ZodType } from 'zod'
import { Damaged } from './failures.ts'

/** Gzip is here for its checksum as much as for its size: a flipped bit cannot pass for a legal game. */
export function compress(value: unknown): Buffer {
  return gzipSync(JSON.stringify(value))
}

/** `upgrade` brings the JSON to today's format before the schema judges it. */
export function decompress<Value>(
  schema: ZodType<Value>,
  packed: Buffer,
  upgrade: (stored: unknown) => unknown,
  what?: string,
): Value {
  try {
    return schema.parse(upgrade(JSON.parse(gunzipSync(packed).toString())))
  } catch (cause) {
    throw new Damaged({ cause }, what)
  }
}
