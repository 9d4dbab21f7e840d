import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../engine/report.ts'
import { codeOf, messageOf } from '../engine/errors.ts'

const wellFormed = /^[\w-]{32}$/

/** The secret in the owner's link. It is kept, so that an open page finds its way back after a restart. */
export function ownerSecret(dataDir: string, report: Report): string {
  const path = join(dataDir, 'owner-secret')
  const fresh = randomBytes(24).toString('base64url')
  try {
    const kept = readSecret(path)
    if (kept === null) writeFileSync(path, fresh, { mode: 0o600 })
    chmodSync(path, 0o600)
    return kept ?? fresh
  } catch (error) {
    report(`The owner's secret cannot be kept, so this link lasts until the host stops: ${messageOf(error)}`)
    return fresh
  }
}

function readSecret(path: string): string | null {
  try {
    const secret = readFileSync(path, 'utf8').trim()
    return wellFormed.test(secret) ? secret : null
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null
    throw error
  }
}

/** Compares digests, so the time taken tells nothing of the secret or its length. */
export function isSecret(offered: string, secret: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(offered), digest(secret))
}
