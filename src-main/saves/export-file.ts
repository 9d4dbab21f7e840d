import { createHash } from 'node:crypto'
import { gunzipSync } from 'node:zlib'
import { z } from 'zod'
import { codeOf } from '../engine/errors.ts'
import { Mistake } from '../engine/mistake.ts'
import { compress } from './compression.ts'
import { saveFormat } from './format.ts'
import { campaign, campaignLength, gameRecord } from './records.ts'
import type { Upgrader } from './upgrades.ts'

/** What a .worldstage file holds: one game, or a campaign and its games so far. */
const exportContent = z.strictObject({
  campaign: campaign.nullable(),
  games: z.array(gameRecord).max(campaignLength.max),
})
export type ExportContent = z.infer<typeof exportContent>

export const largestExportBytes = 50 * 1024 * 1024

const envelope = z.object({ app: z.literal('worldstage'), format: z.number() })
const sealed = z.object({ format: z.int().positive(), sha256: z.string(), content: z.looseObject({}) })

const foreign = 'This is not a Worldstage file.'
const edited = 'This file has been edited or damaged since it was exported.'
export const tooLarge = 'This file is larger than 50 MB unpacked, which is more than Worldstage imports.'

export function writeExportFile(content: ExportContent): Buffer {
  return compress({ app: 'worldstage', format: saveFormat, sha256: digestOf(content), content })
}

export function readExportFile(bytes: Uint8Array, upgrader: Upgrader): ExportContent {
  const file = parseJson(inflate(bytes))
  const format = envelope.safeParse(file).data?.format
  if (format === undefined) throw new Mistake(foreign)
  if (format > saveFormat)
    throw new Mistake('This file is from a newer Worldstage. Update the app to import it.')
  try {
    const { sha256, content } = sealed.parse(file)
    if (sha256 !== digestOf(content)) throw new Error('The digest does not match.')
    return exportContent.parse(upgrader.content(content))
  } catch (cause) {
    throw new Mistake(edited, { cause })
  }
}

/** It notices an edit. It is no signature, so the host still checks every game that it imports. */
function digestOf(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex')
}

function inflate(bytes: Uint8Array): Buffer {
  if (bytes.length === 0) throw new Mistake('This file is empty.')
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw new Mistake(foreign)
  try {
    return gunzipSync(bytes, { maxOutputLength: largestExportBytes })
  } catch (cause) {
    const code = codeOf(cause)
    if (code === 'ERR_BUFFER_TOO_LARGE') throw new Mistake(tooLarge)
    if (code === 'Z_BUF_ERROR') throw new Mistake('This file is cut short. Copy or export it again.')
    throw new Mistake(edited, { cause })
  }
}

function parseJson(text: Buffer): unknown {
  try {
    return JSON.parse(text.toString())
  } catch (cause) {
    const isOurs = text.subarray(0, 40).includes('"worldstage"')
    throw new Mistake(isOurs ? edited : foreign, { cause })
  }
}

/** A name that every system accepts, and that cannot leave its folder. */
export function exportFileName(name: string): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N} _(),'-]+/gu, ' ').replace(/\s+/g, ' ')
  const stem = Array.from(plain.replace(/^[ -]+/, ''))
    .slice(0, 60)
    .join('')
    .trim()
  const reserved = /^(con|prn|aux|nul|(com|lpt)\p{N})$/iu.test(stem)
  return `${reserved || !stem ? `Game ${stem}`.trim() : stem}.worldstage`
}
