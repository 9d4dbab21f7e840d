import type { Database } from 'better-sqlite3'
import { crc32 } from 'node:zlib'
import { z } from 'zod'
import { decompress } from './compression.ts'
import { unlessDamaged } from './failures.ts'
import { fold } from './search.ts'

const named = z.object({ name: z.string() })

/** Stored rows are compared with this, so it never changes. */
export function checksum(...values: unknown[]): number {
  return crc32(JSON.stringify(values))
}

/** What queries and migrations may call. `name_in` gives a campaign's name, or null if it is damaged. */
export function addFunctions(sqlite: Database): void {
  const deterministic = true
  sqlite.function('checksum', { deterministic, varargs: true }, checksum)
  sqlite.function('fold', { deterministic }, (text: string | null) => fold(text ?? ''))
  sqlite.function('name_in', { deterministic }, (data: Buffer) =>
    unlessDamaged(() => decompress(named, data, (stored) => stored).name),
  )
}
