import { createHash } from 'node:crypto'
import { gunzipSync } from 'node:zlib'
import { z } from 'zod'
import { codeOf } from '../engine/errors.ts'
import { Mistake } from '../engine/mistake.ts'
import { saveFormat } from './format.ts'
import { campaignLength } from './campaign-record.ts'

// This runs in a worker thread, since one long text cannot be parsed in turns. It must not load SQLite.

/** A game as JSON texts, each of which is quick to parse. */
export interface GameTexts {
  /** All but its rounds. */
  head: string
  rounds: string[]
}

/** What a .worldstage file holds: one game, a campaign and its games so far, or a career. */
export interface ContentTexts {
  campaign: string | null
  games: GameTexts[]
  career?: { names: string; entries: string[] }
}

/** A refusal is a value, because an error loses its class on the way out of a thread. */
export type Unsealed = ContentTexts | { refusal: string }

export const largestExportBytes = 50 * 1024 * 1024

/** They are stored in one transaction, which must be short. */
const mostCareerGames = 10_000

const envelope = z.object({ app: z.literal('worldstage'), format: z.number() })
const sealed = z.object({ format: z.int().positive(), sha256: z.string(), content: z.looseObject({}) })
const outline = z.strictObject({
  campaign: z.looseObject({}).nullable(),
  games: z.array(z.looseObject({ rounds: z.array(z.unknown()).min(1) })).max(campaignLength.max),
  career: z.strictObject({ names: z.array(z.unknown()), entries: z.array(z.unknown()) }).optional(),
})

const foreign = 'This is not a Worldstage file.'
export const edited = 'This file has been edited or damaged since it was exported.'
export const tooLarge = 'This file is larger than 50 MB unpacked, which is more than Worldstage imports.'

/** Unpacks a file, checks its digest, and cuts its content up. */
export function unseal(bytes: Uint8Array): Unsealed {
  try {
    return textsOf(contentOf(parseJson(inflate(bytes))))
  } catch (error) {
    return { refusal: error instanceof Mistake ? error.message : edited }
  }
}

/** Every export is gzip. */
export function isPacked(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b
}

function inflate(bytes: Uint8Array): Buffer {
  if (bytes.length === 0) throw new Mistake('This file is empty.')
  if (!isPacked(bytes)) throw new Mistake(foreign)
  try {
    return gunzipSync(bytes, { maxOutputLength: largestExportBytes })
  } catch (cause) {
    const code = codeOf(cause)
    if (code === 'ERR_BUFFER_TOO_LARGE') throw new Mistake(tooLarge)
    throw new Mistake(code === 'Z_BUF_ERROR' ? 'This file is cut short. Copy or export it again.' : edited)
  }
}

function parseJson(text: Buffer): unknown {
  try {
    return JSON.parse(text.toString())
  } catch {
    throw new Mistake(text.subarray(0, 40).includes('"worldstage"') ? edited : foreign)
  }
}

/** The digest notices an edit. It is no signature, so the host still checks every game that it imports. */
function contentOf(file: unknown): unknown {
  const format = envelope.safeParse(file).data?.format
  if (format === undefined) throw new Mistake(foreign)
  if (format > saveFormat)
    throw new Mistake('This file is from a newer Worldstage. Update the app to import it.')
  const { sha256, content } = sealed.parse(file)
  if (sha256 !== createHash('sha256').update(JSON.stringify(content)).digest('hex')) throw new Mistake(edited)
  return content
}

function textsOf(content: unknown): ContentTexts {
  const { campaign, games, career } = outline.parse(content)
  if (career && (campaign ?? games.length > 0)) throw new Mistake(edited)
  if (career && career.entries.length > mostCareerGames)
    throw new Mistake('This career has more than 10,000 games, which is more than Worldstage imports.')
  return {
    ...(career && {
      career: {
        names: JSON.stringify(career.names),
        entries: career.entries.map((entry) => JSON.stringify(entry)),
      },
    }),
    campaign: campaign && JSON.stringify(campaign),
    games: games.map(({ rounds, ...head }) => ({
      head: JSON.stringify(head),
      rounds: rounds.map((round) => JSON.stringify(round)),
    })),
  }
}
